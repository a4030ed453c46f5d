#map = affine_map<(d0, d1) -> (d0, d1, d0)>
func.func @f(%arg0: tensor<?x1x?xi8>, %arg1: i8, %arg2: tensor<1x?x1xi8>, %arg3: tensor<1x?x?xi8>) -> tensor<?x1x?xi8> {
  %0:2 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg2 : tensor<1x?x1xi8>) outs(%arg0, %arg3 : tensor<?x1x?xi8>, tensor<1x?x?xi8>) {
  ^bb0(%in: i8, %out: i8, %out_0: i8):
    linalg.yield %in, %arg1 : i8, i8
  } -> (tensor<?x1x?xi8>, tensor<1x?x?xi8>)
  return %0#0 : tensor<?x1x?xi8>
}
// -----
#map = affine_map<(d0) -> (d0)>
func.func @f(%arg0: tensor<1xi8, "packed">, %arg1: i8, %arg2: tensor<1xi8, {bounds = [64]}>, %arg3: tensor<?xi8, "packed">) -> tensor<?xi8, "packed"> {
  %0:2 = linalg.generic {indexing_maps = [#map, #map, #map, #map, #map], iterator_types = ["parallel"]} ins(%arg0, %arg0, %arg3 : tensor<1xi8, "packed">, tensor<1xi8, "packed">, tensor<?xi8, "packed">) outs(%arg2, %arg3 : tensor<1xi8, {bounds = [64]}>, tensor<?xi8, "packed">) {
  ^bb0(%in: i8, %in_0: i8, %in_1: i8, %out: i8, %out_2: i8):
    linalg.yield %out_2, %arg1 : i8, i8
  } -> (tensor<1xi8, {bounds = [64]}>, tensor<?xi8, "packed">)
  return %0#1 : tensor<?xi8, "packed">
}
