// RUN: mlir-opt %s -canonicalize -split-input-file | FileCheck %s

// CHECK-LABEL: func @repeated
//       CHECK:   cf.assert %arg0, "first"
//   CHECK-NOT:   cf.assert
func.func @repeated(%ok: i1, %m: memref<i32>, %v: i32) {
  cf.assert %ok, "first"
  memref.store %v, %m[] : memref<i32>
  cf.assert %ok, "second"
  return
}

// -----

// CHECK-LABEL: func @negative_other_condition
// CHECK-COUNT-2: cf.assert
func.func @negative_other_condition(%a: i1, %b: i1) {
  cf.assert %a, "first"
  cf.assert %b, "second"
  return
}
