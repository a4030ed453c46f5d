#map = affine_map<(d0) -> (d0, 0)>
func.func @f(%arg0: tensor<1x?xi8>, %arg1: tensor<1x1xi8>) -> tensor<1x1xi8> {
  %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : tensor<1x?xi8>) outs(%arg1 : tensor<1x1xi8>) {
  ^bb0(%in: i8, %out: i8):
    linalg.yield %in : i8
  } -> tensor<1x1xi8>
  return %0 : tensor<1x1xi8>
}
// -----
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2, 0)>
func.func @f(%arg0: tensor<?x?x?x?xi8>, %arg1: tensor<?x?x?x1xi8>) -> tensor<?x?x?x1xi8> {
  %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %arg0 : tensor<?x?x?x?xi8>, tensor<?x?x?x?xi8>) outs(%arg1 : tensor<?x?x?x1xi8>) {
  ^bb0(%in: i8, %in_0: i8, %out: i8):
    linalg.yield %in : i8
  } -> tensor<?x?x?x1xi8>
  return %0 : tensor<?x?x?x1xi8>
}
