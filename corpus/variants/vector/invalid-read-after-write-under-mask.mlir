#map = affine_map<() -> (0)>
func.func @f(%arg0: vector<1xi1>, %arg1: i1, %arg2: tensor<i1>, %arg3: vector<i1>) -> vector<1xi1> {
  %0 = vector.transfer_write %arg3, %arg2[] : vector<i1>, tensor<i1>
  %1 = vector.mask %arg0 { vector.transfer_read %0[], %arg1 {permutation_map = #map} : tensor<i1>, vector<1xi1> } : vector<1xi1> -> vector<1xi1>
  return %1 : vector<1xi1>
}
