// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s
// CHECK: (definite) in ReinterpretCastOpConstantFolder on

// kind: invalid
// reproduces: 22
// fault: A negative constant offset is moved into the static offsets.
// cause: ReinterpretCastOpConstantFolder
// upstream: https://github.com/llvm/llvm-project/pull/189237
// note: input is UB if executed
func.func @relabel(%m: memref<10xi32>) -> memref<3xi32, strided<[1], offset: ?>> {
  %o = arith.constant -2 : index
  %r = memref.reinterpret_cast %m to offset: [%o], sizes: [3], strides: [1] : memref<10xi32> to memref<3xi32, strided<[1], offset: ?>>
  return %r : memref<3xi32, strided<[1], offset: ?>>
}
