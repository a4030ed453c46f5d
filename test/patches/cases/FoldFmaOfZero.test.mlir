// RUN: mlir-opt %s -canonicalize -split-input-file | FileCheck %s

// CHECK-LABEL: func @times_zero
//  CHECK-NEXT:   return %arg1
func.func @times_zero(%x: f32, %z: f32) -> f32 {
  %zero = arith.constant 0.0 : f32
  %r = math.fma %x, %zero, %z fastmath<nnan,nsz> : f32
  return %r : f32
}

// -----

// CHECK-LABEL: func @negative_strict
//       CHECK:   math.fma
func.func @negative_strict(%x: f32, %z: f32) -> f32 {
  %zero = arith.constant 0.0 : f32
  %r = math.fma %x, %zero, %z : f32
  return %r : f32
}
