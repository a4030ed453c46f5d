// REQUIRES: mlir-22.1.8
// The driver merges equal constants, to which this verifier objects. That is no
// fault of the rule that fires next.

// RUN: foldfuzz check %s | FileCheck %s --implicit-check-not='(definite)'
// CHECK: invalid (disputed)

func.func @f(%x: i8) -> i8 {
  %from = ub.poison : memref<i32>
  %to = ub.poison : memref<i32>
  omp.atomic.read %to = %from : memref<i32>, memref<i32>, i32
  %r = arith.subi %x, %x : i8
  return %r : i8
}
