// kind: invalid
// pipeline: linalg-fold-unit-extent-dims{use-rank-reducing-slices=true}
// rule: linalg-fold-unit-extent-dims
// signature: linalg.generic-linalg_fold_unit_extent_dims-8ab7
// also: linalg.generic-linalg_fuse_elementwise_ops-8ad4
// pattern: DropUnitDims
// op: linalg.generic
// fault: A verifier refuses offset 0 of an empty dimension, or a map over an empty operand.
// cause: DropUnitDims::matchAndRewrite
// input: degenerate
// report: no report found
// source: campaign
// disputed: The rewrite is sound, and the verifier looks through it.
#map = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1, d2)>
func.func @f(%arg0: memref<1x1x1x0xi8>) {
  linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg0 : memref<1x1x1x0xi8>) outs(%arg0 : memref<1x1x1x0xi8>) {
  ^bb0(%in: i8, %out: i8):
    linalg.yield %out : i8
  }
  return
}
