// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s
// CHECK: (definite) in OpWithOffsetSizesAndStridesConstantArgumentFolder on

// kind: invalid
// reproduces: 22
// fault: After an offset becomes constant the slice sizes move to the wrong axis and run out of bounds.
// cause: extract_slice constant-argument folder
// upstream: https://github.com/llvm/llvm-project/pull/178118
// note: 16 and 19 make the same rewrite but have no bounds check in the verifier
func.func @strip(%t: tensor<3x9x2xi32>) -> tensor<1x5xi32> {
  %at = arith.constant 2 : index
  %r = tensor.extract_slice %t[1, %at, 0] [1, 5, 1] [1, 1, 1] : tensor<3x9x2xi32> to tensor<1x5xi32>
  return %r : tensor<1x5xi32>
}
