// kind: invalid
// rule: OpWithOffsetSizesAndStridesConstantArgumentFolder
// signature: memref.subview-OpWithOffsetSizesAndStridesConstantArgumentFolder-f9f3
// also: memref.dim-fold-2649 memref.subview-SubViewOpMemRefCastFolder-68c1 memref.subview-OpWithOffsetSizesAndStridesConstantArgumentFolder-b828 memref.subview-OpWithOffsetSizesAndStridesConstantArgumentFolder-4a7a memref.subview-OpWithOffsetSizesAndStridesConstantArgumentFolder-4127 memref.subview-OpWithOffsetSizesAndStridesConstantArgumentFolder-2017 memref.load-fold_memref_alias_ops-58b8 memref.store-fold_memref_alias_ops-b9bf memref.subview-expand_strided_metadata-0b98 vector.load-fold_memref_alias_ops-a593 vector.store-fold_memref_alias_ops-ea76 memref.store-fold_memref_alias_ops-fa24 vector.maskedstore-fold_memref_alias_ops-b847 affine.load-affine_fold_memref_alias_ops-38c5 memref.extract_strided_metadata-expand_strided_metadata-131d memref.extract_strided_metadata-expand_strided_metadata-5f6d memref.load-fold_memref_alias_ops-4d34 vector.maskedload-fold_memref_alias_ops-176a vector.load-fold_memref_alias_ops-9540 affine.store-affine_fold_memref_alias_ops-a17d memref.load-fold_memref_alias_ops-bc2f memref.subview-expand_strided_metadata-94d2 memref.subview-fold_memref_alias_ops-1279 affine.load-affine_fold_memref_alias_ops-2f24 affine.store-affine_fold_memref_alias_ops-d7fc vector.store-fold_memref_alias_ops-ca78 vector.transfer_read-fold_memref_alias_ops-dbb3 vector.transfer_write-fold_memref_alias_ops-1ee9 vector.maskedstore-fold_memref_alias_ops-8097
// fault: Where strides do not tell the unit dimensions of a subview apart, the wrong one, or none, is taken to be dropped.
// cause: computeMemRefRankReductionMask
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/184334
// source: campaign
func.func @strip(%m: memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>>) -> memref<1x3xi32, strided<[?, ?], offset: ?>> {
  %at = arith.constant 1 : index
  %s = memref.subview %m[0, %at, 0] [1, 3, 1] [1, 1, 1] : memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>> to memref<1x3xi32, strided<[?, ?], offset: ?>>
  return %s : memref<1x3xi32, strided<[?, ?], offset: ?>>
}
