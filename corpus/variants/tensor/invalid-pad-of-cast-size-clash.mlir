func.func @f(%arg0: i8, %arg1: tensor<1xi8>) -> tensor<3xi8> {
  %cast = tensor.cast %arg1 : tensor<1xi8> to tensor<?xi8>
  %padded = tensor.pad %cast low[0] high[1] {
  ^bb0(%arg2: index):
    tensor.yield %arg0 : i8
  } : tensor<?xi8> to tensor<3xi8>
  return %padded : tensor<3xi8>
}
// -----
func.func @f(%arg0: tensor<2xi8>, %arg1: i8) -> tensor<1xi8> {
  %cast = tensor.cast %arg0 : tensor<2xi8> to tensor<?xi8>
  %padded = tensor.pad %cast low[0] high[1] {
  ^bb0(%arg2: index):
    tensor.yield %arg1 : i8
  } : tensor<?xi8> to tensor<1xi8>
  return %padded : tensor<1xi8>
}
