func.func @f(%arg0: tensor<1x1x1xi8>, %arg1: vector<1xi8>, %arg2: vector<1xi1>, %arg3: index) -> tensor<1x?x?xi8> {
  %cast = tensor.cast %arg0 : tensor<1x1x1xi8> to tensor<1x?x?xi8>
  %0 = vector.mask %arg2 { vector.transfer_write %arg1, %cast[%arg3, %arg3, %arg3] : vector<1xi8>, tensor<1x?x?xi8> } : vector<1xi1> -> tensor<1x?x?xi8>
  return %0 : tensor<1x?x?xi8>
}
// -----
func.func @f(%arg0: tensor<1x1x1xindex>, %arg1: vector<1x1xindex>, %arg2: vector<1x1xi1>, %arg3: index) -> tensor<?x1x?xindex> {
  %cast = tensor.cast %arg0 : tensor<1x1x1xindex> to tensor<?x1x?xindex>
  %0 = vector.mask %arg2 { vector.transfer_write %arg1, %cast[%arg3, %arg3, %arg3] : vector<1x1xindex>, tensor<?x1x?xindex> } : vector<1x1xi1> -> tensor<?x1x?xindex>
  return %0 : tensor<?x1x?xindex>
}
