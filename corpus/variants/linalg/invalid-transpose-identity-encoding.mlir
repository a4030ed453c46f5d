func.func @f(%arg0: tensor<1xi8>) -> tensor<1xi8> {
  %cast = tensor.cast %arg0 : tensor<1xi8> to tensor<1xi8, {bounds = [64]}>
  %transposed = linalg.transpose ins(%cast : tensor<1xi8, {bounds = [64]}>) outs(%arg0 : tensor<1xi8>) permutation = [0] 
  return %transposed : tensor<1xi8>
}
// -----
func.func @f(%arg0: tensor<1xi8, "packed">, %arg1: tensor<1xi8>) -> tensor<1xi8> {
  %transposed = linalg.transpose ins(%arg0 : tensor<1xi8, "packed">) outs(%arg1 : tensor<1xi8>) permutation = [0] 
  return %transposed : tensor<1xi8>
}
// -----
func.func @f(%arg0: tensor<1xi8, "packed">, %arg1: tensor<1xi8>) -> tensor<1xi8, "packed"> {
  %transposed = linalg.transpose ins(%arg1 : tensor<1xi8>) outs(%arg0 : tensor<1xi8, "packed">) permutation = [0] 
  return %transposed : tensor<1xi8, "packed">
}
// -----
func.func @f(%arg0: tensor<1xindex>, %arg1: tensor<1xindex, "packed">) -> tensor<1xindex, "packed"> {
  %transposed = linalg.transpose ins(%arg0 : tensor<1xindex>) outs(%arg1 : tensor<1xindex, "packed">) permutation = [0] 
  return %transposed : tensor<1xindex, "packed">
}
