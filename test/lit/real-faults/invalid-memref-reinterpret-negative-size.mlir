// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s
// CHECK: (definite) in ReinterpretCastOpConstantFolder on

// kind: invalid
// reproduces: 22
// fault: A negative constant size is moved into the static sizes.
// cause: ReinterpretCastOpConstantFolder
// upstream: https://github.com/llvm/llvm-project/issues/188407
// note: input is UB if executed
func.func @relabel(%m: memref<10xi32>) -> memref<?xi32, strided<[1]>> {
  %n = arith.constant -4 : index
  %r = memref.reinterpret_cast %m to offset: [0], sizes: [%n], strides: [1] : memref<10xi32> to memref<?xi32, strided<[1]>>
  return %r : memref<?xi32, strided<[1]>>
}
