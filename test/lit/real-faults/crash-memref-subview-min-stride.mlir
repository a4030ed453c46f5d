// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s
// CHECK: (definite) in OpWithOffsetSizesAndStridesConstantArgumentFolder on

// kind: crash
// reproduces: 22
// fault: A constant stride equal to the dynamic marker is made static, leaving a dynamic slot with no operand.
// cause: foldDynamicIndexList
// upstream: https://github.com/llvm/llvm-project/pull/223609
// note: 16 and 19 fail the verifier instead
func.func @one_cell(%m: memref<9xi32>) -> memref<1xi32, strided<[?], offset: 2>> {
  %s = arith.constant -9223372036854775808 : index
  %r = memref.subview %m[2] [1] [%s] : memref<9xi32> to memref<1xi32, strided<[?], offset: 2>>
  return %r : memref<1xi32, strided<[?], offset: 2>>
}
