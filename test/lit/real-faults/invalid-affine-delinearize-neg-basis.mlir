// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s
// CHECK: (definite) in affine.delinearize_index::fold on

// kind: invalid
// reproduces: 22
// fault: A negative constant basis operand is moved into the static basis.
// cause: foldCstValueToCstAttrBasis
// upstream: https://github.com/llvm/llvm-project/pull/205288
// note: input is UB if executed
func.func @split_by_negative(%n: index) -> (index, index) {
  %z = arith.constant -3 : index
  %r:2 = affine.delinearize_index %n into (6, %z) : index, index
  return %r#0, %r#1 : index, index
}
