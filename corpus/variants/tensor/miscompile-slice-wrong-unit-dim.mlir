func.func @f(%arg0: tensor<?x2x1xi8>, %arg1: tensor<?x2xi8>) -> tensor<?x2x1xi8> {
  %c1 = arith.constant 1 : index
  %inserted_slice = tensor.insert_slice %arg1 into %arg0[0, 0, 0] [%c1, 2, 1] [1, 1, 1] : tensor<?x2xi8> into tensor<?x2x1xi8>
  return %inserted_slice : tensor<?x2x1xi8>
}
// -----
func.func @f(%arg0: tensor<?x1x?xi8>, %arg1: index) -> tensor<?x?xi8> {
  %c1 = arith.constant 1 : index
  %extracted_slice = tensor.extract_slice %arg0[0, 0, 0] [%c1, %arg1, 1] [1, 1, 1] : tensor<?x1x?xi8> to tensor<?x?xi8>
  return %extracted_slice : tensor<?x?xi8>
}
