#map = affine_map<(d0) -> (d0, 0)>
func.func @f(%arg0: tensor<2xvector<2xi1>>, %arg1: vector<2x2xi1>, %arg2: index, %arg3: vector<2xi1>) -> vector<2x1x2xi1> {
  %0 = vector.transfer_write %arg1, %arg0[%arg2] {in_bounds = [true]} : vector<2x2xi1>, tensor<2xvector<2xi1>>
  %1 = vector.transfer_read %0[%arg2], %arg3 {in_bounds = [true, false], permutation_map = #map} : tensor<2xvector<2xi1>>, vector<2x1x2xi1>
  return %1 : vector<2x1x2xi1>
}
// -----
#map = affine_map<(d0, d1, d2, d3) -> (0)>
func.func @f(%arg0: vector<1xi8>, %arg1: index, %arg2: tensor<?x?x?x?xvector<1xi8>>) -> vector<1x1xi8> {
  %0 = vector.transfer_write %arg0, %arg2[%arg1, %arg1, %arg1, %arg1] : vector<1xi8>, tensor<?x?x?x?xvector<1xi8>>
  %1 = vector.transfer_read %0[%arg1, %arg1, %arg1, %arg1], %arg0 {permutation_map = #map} : tensor<?x?x?x?xvector<1xi8>>, vector<1x1xi8>
  return %1 : vector<1x1xi8>
}
