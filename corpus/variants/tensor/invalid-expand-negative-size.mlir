func.func @f(%arg0: index, %arg1: tensor<?x1xi8>) -> tensor<?x1x?xi8> {
  %cast = tensor.cast %arg1 : tensor<?x1xi8> to tensor<?x?xi8>
  %c-1 = arith.constant -1 : index
  %expanded = tensor.expand_shape %cast [[0], [1, 2]] output_shape [%arg0, 1, %c-1] : tensor<?x?xi8> into tensor<?x1x?xi8>
  return %expanded : tensor<?x1x?xi8>
}
// -----
func.func @f(%arg0: tensor<1x1x1x1xi8>, %arg1: index) -> tensor<1x?x?x?x?xi8> {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %cast = tensor.cast %arg0 : tensor<1x1x1x1xi8> to tensor<?x?x?x?xi8>
  %expanded = tensor.expand_shape %cast [[0, 1], [2], [3], [4]] output_shape [1, %arg1, %arg1, %arg1, %c-9223372036854775808] : tensor<?x?x?x?xi8> into tensor<1x?x?x?x?xi8>
  return %expanded : tensor<1x?x?x?x?xi8>
}
// -----
func.func @f(%arg0: tensor<1xi8>) -> tensor<?xi8, {bounds = [64, 64, 64, 64, 64, 64]}> {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %cast = tensor.cast %arg0 : tensor<1xi8> to tensor<?xi8>
  %expanded = tensor.expand_shape %cast [[0]] output_shape [%c-9223372036854775808] : tensor<?xi8> into tensor<?xi8, {bounds = [64, 64, 64, 64, 64, 64]}>
  return %expanded : tensor<?xi8, {bounds = [64, 64, 64, 64, 64, 64]}>
}
