func.func @f(%arg0: vector<1xi1>, %arg1: vector<1xi8>, %arg2: index, %arg3: tensor<1xi8>) -> tensor<1xi8> {
  %0 = vector.transfer_write %arg1, %arg3[%arg2] : vector<1xi8>, tensor<1xi8>
  %1 = vector.mask %arg0 { vector.transfer_write %arg1, %0[%arg2] : vector<1xi8>, tensor<1xi8> } : vector<1xi1> -> tensor<1xi8>
  return %1 : tensor<1xi8>
}
// -----
func.func @f(%arg0: vector<1xi1>, %arg1: index, %arg2: vector<1xi8>, %arg3: tensor<1xi8>) -> tensor<1xi8> {
  %0 = vector.transfer_write %arg2, %arg3[%arg1] : vector<1xi8>, tensor<1xi8>
  %1 = vector.mask %arg0 { vector.transfer_write %arg2, %0[%arg1] : vector<1xi8>, tensor<1xi8> } : vector<1xi1> -> tensor<1xi8>
  return %1 : tensor<1xi8>
}
// -----
func.func @f(%arg0: vector<1xi1>, %arg1: tensor<1xindex>, %arg2: vector<1xindex>, %arg3: index) -> tensor<1xindex> {
  %0 = vector.transfer_write %arg2, %arg1[%arg3] : vector<1xindex>, tensor<1xindex>
  %1 = vector.mask %arg0 { vector.transfer_write %arg2, %0[%arg3] : vector<1xindex>, tensor<1xindex> } : vector<1xi1> -> tensor<1xindex>
  return %1 : tensor<1xindex>
}
