func.func @f(%arg0: tensor<1xi8>, %arg1: i8) -> tensor<2xi8> {
  %c0 = arith.constant 0 : index
  %padded = tensor.pad %arg0 low[0] high[%c0] {
  ^bb0(%arg2: index):
    tensor.yield %arg1 : i8
  } : tensor<1xi8> to tensor<2xi8>
  return %padded : tensor<2xi8>
}
