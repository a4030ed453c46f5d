// kind: invalid
// pipeline: fold-memref-alias-ops
// rule: fold-memref-alias-ops
// signature: vector.maskedstore-fold_memref_alias_ops-5315
// also: vector.store-fold_memref_alias_ops-ef8f memref.store-fold_memref_alias_ops-8a8e vector.store-fold_memref_alias_ops-3d4a
// pattern: StoreOpOfCollapseShapeOpFolder
// op: vector.maskedstore
// fault: An access through the collapse of an empty memref gets a delinearize_index with a basis of 0.
// cause: resolveSourceIndicesCollapseShape
// releases: 21 22
// confirmed: mlir-opt fails to verify its output
// input: degenerate
// report: no report found
// source: campaign
func.func @f(%m: memref<0x2xi32>, %i: index, %mask: vector<2xi1>, %v: vector<2xi32>) {
  %flat = memref.collapse_shape %m [[0, 1]] : memref<0x2xi32> into memref<0xi32>
  vector.maskedstore %flat[%i], %mask, %v : memref<0xi32>, vector<2xi1>, vector<2xi32>
  return
}
