// kind: miscompile
// pipeline: fold-memref-alias-ops
// rule: fold-memref-alias-ops
// signature: vector.maskedload-fold_memref_alias_ops-d851
// also: vector.maskedload-fold_memref_alias_ops-ee46 vector.maskedload-fold_memref_alias_ops-ef2d vector.maskedstore-fold_memref_alias_ops-a112
// pattern: LoadOpOfExpandShapeOpFolder
// op: vector.maskedload
// fault: The indices of an access with no lane on are linearized, which may overflow.
// cause: LoadOpOfExpandShapeOpFolder<mlir::vector::MaskedLoadOp>::matchAndRewrite
// input: degenerate
// report: no report found
// source: campaign
// disputed: The overflow is undefined on paper, but its result is never used.
func.func @f(%arg0: memref<1xi8>, %arg1: index, %arg2: vector<1xi1>, %arg3: vector<1xi8>) -> vector<1xi8> {
  %expand_shape = memref.expand_shape %arg0 [[0, 1]] output_shape [1, 1] : memref<1xi8> into memref<1x1xi8>
  %0 = vector.maskedload %expand_shape[%arg1, %arg1], %arg2, %arg3 : memref<1x1xi8>, vector<1xi1>, vector<1xi8> into vector<1xi8>
  return %0 : vector<1xi8>
}
