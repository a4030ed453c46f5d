func.func @f(%arg0: index, %arg1: i8, %arg2: i1, %arg3: tensor<1xi8>, %arg4: tensor<2xi8>) -> tensor<1xi8> {
  %padded = tensor.pad %arg4 low[0] high[%arg0] {
  ^bb0(%arg5: index):
    tensor.yield %arg1 : i8
  } : tensor<2xi8> to tensor<?xi8>
  %0 = scf.if %arg2 -> (tensor<1xi8>) {
    %cast = tensor.cast %padded : tensor<?xi8> to tensor<1xi8>
    scf.yield %cast : tensor<1xi8>
  } else {
    scf.yield %arg3 : tensor<1xi8>
  }
  return %0 : tensor<1xi8>
}
