// RUN: mlir-opt %s -canonicalize -split-input-file | FileCheck %s

// CHECK-LABEL: func @rotated
//  CHECK-NEXT:   memref.load %arg0[%arg3, %arg1, %arg2]
func.func @rotated(%m: memref<2x3x4xf32>, %i: index, %j: index, %k: index) -> f32 {
  %view = memref.transpose %m (a, b, c) -> (b, c, a) : memref<2x3x4xf32> to memref<3x4x2xf32, strided<[4, 1, 12]>>
  %r = memref.load %view[%i, %j, %k] : memref<3x4x2xf32, strided<[4, 1, 12]>>
  return %r : f32
}

// -----

// CHECK-LABEL: func @negative_store
//       CHECK:   memref.transpose
func.func @negative_store(%m: memref<2x3xf32>, %i: index, %j: index, %v: f32) {
  %view = memref.transpose %m (a, b) -> (b, a) : memref<2x3xf32> to memref<3x2xf32, strided<[1, 3]>>
  memref.store %v, %view[%i, %j] : memref<3x2xf32, strided<[1, 3]>>
  return
}
