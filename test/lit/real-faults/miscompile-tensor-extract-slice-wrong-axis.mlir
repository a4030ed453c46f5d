// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s
// CHECK: (definite) in OpWithOffsetSizesAndStridesConstantArgumentFolder on

// kind: miscompile
// reproduces: 16 19 22
// fault: Folding a constant offset of a rank-reducing slice picks the wrong unit dimension, and the slice ends up along another axis.
// cause: extract_slice constant-argument folder
// witness: t[i][j][k] = 16i+4j+k -> [[4,8,12]] (rewritten gives [[4,5,6]])
// upstream: https://github.com/llvm/llvm-project/pull/178118
// note: a variant of the reported symptom; the PR describes the wrong result type
func.func @strip(%t: tensor<2x4x4xi32>) -> tensor<1x3xi32> {
  %at = arith.constant 1 : index
  %r = tensor.extract_slice %t[0, %at, 0] [1, 3, 1] [1, 1, 1] : tensor<2x4x4xi32> to tensor<1x3xi32>
  return %r : tensor<1x3xi32>
}
