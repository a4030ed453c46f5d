// kind: miscompile
// rule: ReifyRankedShapedTypeOpInterface
// signature: linalg.generic-ReifyRankedShapedTypeOpInterface-5e53
// also: tensor.dim-linalg_fold_unit_extent_dims-01f5 linalg.generic-linalg_fold_unit_extent_dims-98d8 tensor.dim-resolve_ranked_shaped_type_result_dims-95fd tensor.dim-resolve_shaped_type_result_dims-6a55 tensor.dim-resolve_ranked_shaped_type_result_dims-085e
// misleads: resolve-shaped-type-result-dims
// fault: Where the map of an output has a constant, the size of that dimension is said to be the constant.
// cause: LinalgOp::reifyResultShapes
// confirmed: mlir-opt -resolve-shaped-type-result-dims replaces a size of 1 by 0
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%t: tensor<?xi8>) {
  %0 = linalg.generic {indexing_maps = [affine_map<() -> (0)>], iterator_types = []} outs(%t : tensor<?xi8>) {
  ^bb0(%x: i8):
    linalg.yield %x : i8
  } -> tensor<?xi8>
  return
}
