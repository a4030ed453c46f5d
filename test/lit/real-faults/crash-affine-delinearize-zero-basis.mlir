// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s
// CHECK: (definite) in affine.delinearize_index::fold on

// kind: crash
// reproduces: 22
// fault: The folder divides by a basis operand that is the constant zero.
// cause: AffineDelinearizeIndexOp::fold
// upstream: https://github.com/llvm/llvm-project/pull/205288
// note: input is UB if executed
func.func @split_by_zero() -> (index, index) {
  %n = arith.constant 17 : index
  %z = arith.constant 0 : index
  %r:2 = affine.delinearize_index %n into (6, %z) : index, index
  return %r#0, %r#1 : index, index
}
