// kind: miscompile
// pipeline: fold-memref-alias-ops
// rule: fold-memref-alias-ops
// signature: vector.load-fold_memref_alias_ops-c9f3
// also: vector.maskedload-fold_memref_alias_ops-5143 vector.maskedstore-fold_memref_alias_ops-2460 vector.maskedstore-fold_memref_alias_ops-4ee8 vector.maskedstore-fold_memref_alias_ops-3a21 vector.maskedstore-fold_memref_alias_ops-54e9 vector.maskedload-fold_memref_alias_ops-5ea7 vector.store-fold_memref_alias_ops-beba vector.load-fold_memref_alias_ops-fc3f vector.store-fold_memref_alias_ops-08bd vector.store-fold_memref_alias_ops-39f7 vector.store-fold_memref_alias_ops-6dc9
// pattern: LoadOpOfCollapseShapeOpFolder
// op: vector.load
// fault: A 2-D load from a collapsed view is moved to the source, where it spans other dimensions; for the elements 0 to 7 the result is [[0, 1], [4, 5]] and becomes [[0, 1], [2, 3]].
// cause: LoadOpOfCollapseShapeOpFolder and StoreOpOfCollapseShapeOpFolder
// releases: 19 21 22
// confirmed: mlir-runner on both sides, with the load written as a transfer_read, since a 2-D load is not lowered
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%m: memref<2x2x2xi32>) -> vector<2x2xi32> {
  %c0 = arith.constant 0 : index
  %flat = memref.collapse_shape %m [[0], [1, 2]] : memref<2x2x2xi32> into memref<2x4xi32>
  %r = vector.load %flat[%c0, %c0] : memref<2x4xi32>, vector<2x2xi32>
  return %r : vector<2x2xi32>
}
