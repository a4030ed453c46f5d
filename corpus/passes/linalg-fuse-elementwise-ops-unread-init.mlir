// kind: miscompile
// pipeline: linalg-fuse-elementwise-ops
// rule: linalg-fuse-elementwise-ops
// signature: linalg.generic-linalg_fuse_elementwise_ops-1d1d
// pattern: RemoveOutsDependency
// op: linalg.generic
// fault: An init that the body does not read becomes tensor.empty, although not all of it is written.
// cause: RemoveOutsDependency::matchAndRewrite
// input: ordinary
// report: no report found
// source: campaign
// disputed: By convention such an init gives only a shape.
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 + 1)>
func.func @f(%arg0: i8, %arg1: tensor<?xi8>, %arg2: tensor<?xi8>) -> tensor<?xi8> {
  %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel"]} ins(%arg1 : tensor<?xi8>) outs(%arg2 : tensor<?xi8>) {
  ^bb0(%in: i8, %out: i8):
    linalg.yield %arg0 : i8
  } -> tensor<?xi8>
  return %0 : tensor<?xi8>
}
