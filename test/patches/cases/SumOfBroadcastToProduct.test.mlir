// RUN: mlir-opt %s -canonicalize -split-input-file | FileCheck %s

// CHECK-LABEL: func @sum
//       CHECK:   arith.muli
func.func @sum(%x: i32) -> i32 {
  %v = vector.broadcast %x : i32 to vector<4xi32>
  %r = vector.reduction <add>, %v : vector<4xi32> into i32
  return %r : i32
}

// -----

// CHECK-LABEL: func @accumulated
//       CHECK:   arith.muli
//       CHECK:   arith.addi
func.func @accumulated(%x: i32, %acc: i32) -> i32 {
  %v = vector.broadcast %x : i32 to vector<3xi32>
  %r = vector.reduction <add>, %v, %acc : vector<3xi32> into i32
  return %r : i32
}

// -----

// CHECK-LABEL: func @negative_float
//       CHECK:   vector.reduction
func.func @negative_float(%x: f32) -> f32 {
  %v = vector.broadcast %x : f32 to vector<4xf32>
  %r = vector.reduction <add>, %v : vector<4xf32> into f32
  return %r : f32
}
