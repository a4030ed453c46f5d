// RUN: mlir-opt %s -canonicalize -split-input-file | FileCheck %s

// CHECK-LABEL: func @overwritten
//  CHECK-NEXT:   arith.muli
//  CHECK-NEXT:   memref.store
//  CHECK-NEXT:   return
func.func @overwritten(%m: memref<8xi32>, %i: index, %a: i32) {
  memref.store %a, %m[%i] : memref<8xi32>
  %b = arith.muli %a, %a : i32
  memref.store %b, %m[%i] : memref<8xi32>
  return
}

// -----

// CHECK-LABEL: func @negative_read_between
// CHECK-COUNT-2: memref.store
func.func @negative_read_between(%m: memref<8xi32>, %other: memref<8xi32>, %i: index, %a: i32) {
  memref.store %a, %m[%i] : memref<8xi32>
  %b = memref.load %other[%i] : memref<8xi32>
  memref.store %b, %m[%i] : memref<8xi32>
  return
}
