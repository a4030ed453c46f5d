func.func @f(%arg0: tensor<?xi8>, %arg1: tensor<1xi8, "packed">) -> tensor<?xi8> {
  %c1 = arith.constant 1 : index
  %inserted_slice = tensor.insert_slice %arg1 into %arg0[0] [1] [%c1] : tensor<1xi8, "packed"> into tensor<?xi8>
  return %inserted_slice : tensor<?xi8>
}
// -----
func.func @f(%arg0: tensor<?xi8>, %arg1: tensor<?xi8, "packed">) -> tensor<?xi8> {
  %c1 = arith.constant 1 : index
  %inserted_slice = tensor.insert_slice %arg1 into %arg0[0] [%c1] [1] : tensor<?xi8, "packed"> into tensor<?xi8>
  return %inserted_slice : tensor<?xi8>
}
// -----
func.func @f(%arg0: tensor<?xi8>, %arg1: tensor<2xi8, "packed">) -> tensor<2xi8, "packed"> {
  %c1 = arith.constant 1 : index
  %inserted_slice = tensor.insert_slice %arg0 into %arg1[0] [%c1] [1] : tensor<?xi8> into tensor<2xi8, "packed">
  return %inserted_slice : tensor<2xi8, "packed">
}
