// kind: invalid
// rule: OpWithOffsetSizesAndStridesConstantArgumentFolder
// signature: memref.subview-OpWithOffsetSizesAndStridesConstantArgumentFolder-f9f3
// also: memref.dim-fold-2649 memref.subview-SubViewOpMemRefCastFolder-68c1 memref.subview-OpWithOffsetSizesAndStridesConstantArgumentFolder-b828 memref.subview-OpWithOffsetSizesAndStridesConstantArgumentFolder-4a7a memref.subview-OpWithOffsetSizesAndStridesConstantArgumentFolder-4127 memref.subview-OpWithOffsetSizesAndStridesConstantArgumentFolder-2017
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
