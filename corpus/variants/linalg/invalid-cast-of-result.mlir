func.func @f(%arg0: tensor<?x?xindex>) -> tensor<?x1xindex> {
  %transposed = linalg.transpose ins(%arg0 : tensor<?x?xindex>) outs(%arg0 : tensor<?x?xindex>) permutation = [1, 0] 
  %cast = tensor.cast %transposed : tensor<?x?xindex> to tensor<?x1xindex>
  return %cast : tensor<?x1xindex>
}
// -----
func.func @f(%arg0: tensor<1x1x1x?xi8>, %arg1: tensor<1x1x?xi8>) -> tensor<1x1x1x1xi8> {
  %broadcasted = linalg.broadcast ins(%arg1 : tensor<1x1x?xi8>) outs(%arg0 : tensor<1x1x1x?xi8>) dimensions = [1] 
  %cast = tensor.cast %broadcasted : tensor<1x1x1x?xi8> to tensor<1x1x1x1xi8>
  return %cast : tensor<1x1x1x1xi8>
}
