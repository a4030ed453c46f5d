// RUN: mlir-opt %s -canonicalize -split-input-file | FileCheck %s

// CHECK-LABEL: func @invariant
//       CHECK:   return %arg2
func.func @invariant(%m: memref<4xi32>, %init: i32, %v: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %r = scf.for %i = %c0 to %c4 step %c1 iter_args(%last = %init) -> i32 {
    memref.store %last, %m[%i] : memref<4xi32>
    scf.yield %v : i32
  }
  return %r : i32
}

// -----

// CHECK-LABEL: func @negative_varies
//       CHECK:   %[[R:.*]] = scf.for
//       CHECK:   return %[[R]]
func.func @negative_varies(%m: memref<4xi32>, %init: i32, %v: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %r = scf.for %i = %c0 to %c4 step %c1 iter_args(%last = %init) -> i32 {
    %next = arith.addi %last, %v : i32
    memref.store %last, %m[%i] : memref<4xi32>
    scf.yield %next : i32
  }
  return %r : i32
}
