// RUN: mlir-opt %s -canonicalize -split-input-file | FileCheck %s

// CHECK-LABEL: func @greater
//  CHECK-SAME:   (%[[A:.*]]: i32, %[[B:.*]]: i32)
//       CHECK:   arith.cmpi slt, %[[B]], %[[A]]
//       CHECK:   arith.cmpi ult, %[[B]], %[[A]]
func.func @greater(%a: i32, %b: i32) -> (i1, i1) {
  %s = arith.cmpi sgt, %a, %b : i32
  %u = arith.cmpi ugt, %a, %b : i32
  return %s, %u : i1, i1
}

// -----

// CHECK-LABEL: func @negative_equal
//       CHECK:   arith.cmpi eq
func.func @negative_equal(%a: i32, %b: i32) -> i1 {
  %r = arith.cmpi eq, %a, %b : i32
  return %r : i1
}
