func.func @f(%arg0: tensor<1xi8>, %arg1: index) -> tensor<2xi8> {
  %extracted_slice = tensor.extract_slice %arg0[0] [%arg1] [1] : tensor<1xi8> to tensor<?xi8>
  %cast = tensor.cast %extracted_slice : tensor<?xi8> to tensor<2xi8>
  return %cast : tensor<2xi8>
}
// -----
func.func @f(%arg0: index, %arg1: tensor<1xi8>) -> tensor<2xi8> {
  %extracted_slice = tensor.extract_slice %arg1[0] [%arg0] [1] : tensor<1xi8> to tensor<?xi8>
  %cast = tensor.cast %extracted_slice : tensor<?xi8> to tensor<2xi8>
  return %cast : tensor<2xi8>
}
