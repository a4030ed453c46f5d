#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
func.func @f(%arg0: vector<1x1xi8>) -> vector<1x1xi8> {
  %cst = arith.constant dense<0> : vector<1x1xi8>
  %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<maxsi>} %arg0, %arg0, %cst : vector<1x1xi8>, vector<1x1xi8> into vector<1x1xi8>
  %1 = arith.addi %0, %0 : vector<1x1xi8>
  return %1 : vector<1x1xi8>
}
// -----
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
func.func @f(%arg0: vector<1x1xi8>) -> vector<1x1xi8> {
  %cst = arith.constant dense<0> : vector<1x1xi8>
  %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<mul>} %arg0, %arg0, %cst : vector<1x1xi8>, vector<1x1xi8> into vector<1x1xi8>
  %1 = arith.addi %0, %arg0 : vector<1x1xi8>
  return %1 : vector<1x1xi8>
}
// -----
#map = affine_map<(d0, d1, d2) -> (d1, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2, d0)>
#map2 = affine_map<(d0, d1, d2) -> (d2)>
func.func @f(%arg0: vector<1x1xi8>, %arg1: vector<1xi8>, %arg2: vector<1x1x1xi8>) -> vector<1xi8> {
  %cst = arith.constant dense<0> : vector<1xi8>
  %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction", "reduction", "parallel"], kind = #vector.kind<minsi>} %arg0, %arg2, %cst : vector<1x1xi8>, vector<1x1x1xi8> into vector<1xi8>
  %1 = arith.addi %0, %arg1 : vector<1xi8>
  return %1 : vector<1xi8>
}
