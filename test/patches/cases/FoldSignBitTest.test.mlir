// RUN: mlir-opt %s -canonicalize -split-input-file | FileCheck %s

// CHECK-LABEL: func @top_bit_set
//       CHECK:   arith.cmpi slt
func.func @top_bit_set(%x: i32) -> i1 {
  %c0 = arith.constant 0 : i32
  %c31 = arith.constant 31 : i32
  %top = arith.shrui %x, %c31 : i32
  %r = arith.cmpi ne, %top, %c0 : i32
  return %r : i1
}

// -----

// CHECK-LABEL: func @top_bit_clear
//       CHECK:   arith.cmpi sge
func.func @top_bit_clear(%x: tensor<4xi8>) -> tensor<4xi1> {
  %c0 = arith.constant dense<0> : tensor<4xi8>
  %c7 = arith.constant dense<7> : tensor<4xi8>
  %top = arith.shrsi %x, %c7 : tensor<4xi8>
  %r = arith.cmpi eq, %top, %c0 : tensor<4xi8>
  return %r : tensor<4xi1>
}

// -----

// CHECK-LABEL: func @negative_two_bits
//       CHECK:   arith.shrui
func.func @negative_two_bits(%x: i32) -> i1 {
  %c0 = arith.constant 0 : i32
  %c30 = arith.constant 30 : i32
  %top = arith.shrui %x, %c30 : i32
  %r = arith.cmpi ne, %top, %c0 : i32
  return %r : i1
}
