func.func @f(%arg0: tensor<1xi8>, %arg1: tensor<?x?xi8>) -> tensor<?x?xi8> {
  %cast = tensor.cast %arg0 : tensor<1xi8> to tensor<?xi8>
  %broadcasted = linalg.broadcast ins(%cast : tensor<?xi8>) outs(%arg1 : tensor<?x?xi8>) dimensions = [0] 
  return %broadcasted : tensor<?x?xi8>
}
// -----
func.func @f(%arg0: tensor<?x1xi8>, %arg1: tensor<?xi8>) -> tensor<?x?xi8> {
  %cast = tensor.cast %arg0 : tensor<?x1xi8> to tensor<?x?xi8>
  %broadcasted = linalg.broadcast ins(%arg1 : tensor<?xi8>) outs(%cast : tensor<?x?xi8>) dimensions = [0] 
  return %broadcasted : tensor<?x?xi8>
}
// -----
func.func @f(%arg0: tensor<?x1xi8>, %arg1: tensor<1x1xi8>) -> tensor<?x1xi8> {
  %cast = tensor.cast %arg1 : tensor<1x1xi8> to tensor<1x?xi8>
  %transposed = linalg.transpose ins(%cast : tensor<1x?xi8>) outs(%arg0 : tensor<?x1xi8>) permutation = [1, 0] 
  return %transposed : tensor<?x1xi8>
}
