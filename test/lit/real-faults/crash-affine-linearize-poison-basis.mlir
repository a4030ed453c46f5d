// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s
// CHECK: (definite) in affine.linearize_index::fold on

// kind: crash
// reproduces: 22
// fault: A poison basis operand is removed while its slot stays marked dynamic.
// cause: foldCstValueToCstAttrBasis
// upstream: https://github.com/llvm/llvm-project/issues/179942
// note: reads out of bounds, so the crash does not come on every run
func.func @flatten(%i: index, %j: index) -> index {
  %p = ub.poison : index
  %r = affine.linearize_index [%i, %j] by (5, %p) : index
  return %r : index
}
