// RUN: mlir-opt %s -canonicalize -split-input-file | FileCheck %s

// CHECK-LABEL: func @double
//       CHECK:   arith.shli
func.func @double(%x: i32) -> i32 {
  %r = arith.addi %x, %x : i32
  return %r : i32
}

// -----

// CHECK-LABEL: func @keeps_flags
//       CHECK:   arith.shli {{.*}} overflow<nsw> : vector<4xi16>
func.func @keeps_flags(%x: vector<4xi16>) -> vector<4xi16> {
  %r = arith.addi %x, %x overflow<nsw> : vector<4xi16>
  return %r : vector<4xi16>
}

// -----

// CHECK-LABEL: func @negative_two_values
//       CHECK:   arith.addi
func.func @negative_two_values(%x: i32, %y: i32) -> i32 {
  %r = arith.addi %x, %y : i32
  return %r : i32
}
