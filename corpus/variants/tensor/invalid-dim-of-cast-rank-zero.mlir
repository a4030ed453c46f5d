func.func @f(%arg0: tensor<i1>, %arg1: index) -> index {
  %cast = tensor.cast %arg0 : tensor<i1> to tensor<*xi1>
  %dim = tensor.dim %cast, %arg1 : tensor<*xi1>
  return %dim : index
}
// -----
func.func @f(%arg0: index, %arg1: tensor<i8>) -> index {
  %cast = tensor.cast %arg1 : tensor<i8> to tensor<*xi8>
  %dim = tensor.dim %cast, %arg0 : tensor<*xi8>
  return %dim : index
}
// -----
func.func @f(%arg0: tensor<i8>, %arg1: index) -> index {
  %cast = tensor.cast %arg0 : tensor<i8> to tensor<*xi8>
  %dim = tensor.dim %cast, %arg1 : tensor<*xi8>
  return %dim : index
}
