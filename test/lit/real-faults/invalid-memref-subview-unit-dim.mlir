// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s
// CHECK: (definite) in OpWithOffsetSizesAndStridesConstantArgumentFolder on

// kind: invalid
// reproduces: 16 19 22
// fault: With dynamic strides, folding a constant offset drops the wrong unit dimension and adds an impossible cast.
// cause: computeMemRefRankReductionMask via SubViewReturnTypeCanonicalizer
// upstream: https://github.com/llvm/llvm-project/pull/184334
// note: a variant of the reported symptom; same helper as the PR
func.func @strip(%m: memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>>) -> memref<1x3xi32, strided<[?, ?], offset: ?>> {
  %at = arith.constant 1 : index
  %s = memref.subview %m[0, %at, 0] [1, 3, 1] [1, 1, 1] : memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>> to memref<1x3xi32, strided<[?, ?], offset: ?>>
  return %s : memref<1x3xi32, strided<[?, ?], offset: ?>>
}
