// This promise would hold only if the new buffer had an odd address. So the
// source is undefined, and a pass that splits the buffer does no wrong.

// RUN: foldfuzz check --pass-pipeline=sroa %s | FileCheck %s
// REQUIRES: mlir-22.1.8
// CHECK: @f: vacuous

func.func @f() {
  %one = arith.constant 1 : index
  %m = memref.alloca() : memref<2xi8>
  %0 = memref.load %m[%one] {alignment = 2 : i64} : memref<2xi8>
  return
}
