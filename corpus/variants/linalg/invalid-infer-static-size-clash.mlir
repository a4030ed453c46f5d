#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
func.func @f(%arg0: tensor<?x1x?xindex>, %arg1: tensor<1x2x1xindex>, %arg2: index) -> tensor<1x2x1xindex> {
  %0 = linalg.generic {indexing_maps = [#map, #map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %arg0, %arg0 : tensor<?x1x?xindex>, tensor<?x1x?xindex>, tensor<?x1x?xindex>) outs(%arg1 : tensor<1x2x1xindex>) {
  ^bb0(%in: index, %in_0: index, %in_1: index, %out: index):
    linalg.yield %arg2 : index
  } -> tensor<1x2x1xindex>
  return %0 : tensor<1x2x1xindex>
}
