func.func @f(%arg0: tensor<3xi8>, %arg1: tensor<?xi8>) -> tensor<3xi8> {
  %c2 = arith.constant 2 : index
  %inserted_slice = tensor.insert_slice %arg1 into %arg0[2] [%c2] [1] : tensor<?xi8> into tensor<3xi8>
  return %inserted_slice : tensor<3xi8>
}
// -----
func.func @f(%arg0: tensor<1xi8>, %arg1: tensor<?xi8>) -> tensor<1xi8> {
  %c1 = arith.constant 1 : index
  %inserted_slice = tensor.insert_slice %arg1 into %arg0[%c1] [%c1] [1] : tensor<?xi8> into tensor<1xi8>
  return %inserted_slice : tensor<1xi8>
}
// -----
func.func @f(%arg0: tensor<1xindex>, %arg1: tensor<?xindex>) -> tensor<1xindex> {
  %c2 = arith.constant 2 : index
  %inserted_slice = tensor.insert_slice %arg1 into %arg0[0] [%c2] [1] : tensor<?xindex> into tensor<1xindex>
  return %inserted_slice : tensor<1xindex>
}
