// kind: crash
// pipeline: resolve-shaped-type-result-dims
// rule: resolve-shaped-type-result-dims
// signature: memref.dim-resolve_shaped_type_result_dims-6cb2
// also: memref.dim-linalg_fold_unit_extent_dims-c952
// pattern: DimOfReifyRankedShapedTypeOpInterface
// op: memref.dim
// fault: A negative dimension is used without a check to look up a size.
// cause: DimOfReifyRankedShapedTypeOpInterface
// releases: 16? 19? 22
// confirmed: mlir-opt crashes
// input: degenerate
// report: no report found
// flaky: It reads before the start of an array.
// source: campaign
func.func @f(%m: memref<?xi8>) -> index {
  %aligned = memref.assume_alignment %m, 4 : memref<?xi8>
  %which = arith.constant -1 : index
  %r = memref.dim %aligned, %which : memref<?xi8>
  return %r : index
}
