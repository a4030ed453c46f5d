// RUN: mlir-opt %s -canonicalize -split-input-file | FileCheck %s

// CHECK-LABEL: func @same_axis
//  CHECK-NEXT:   return %arg0
func.func @same_axis(%t: tensor<4x6xf32>) -> tensor<4x6xf32> {
  %once = tosa.reverse %t {axis = 1 : i32} : (tensor<4x6xf32>) -> tensor<4x6xf32>
  %twice = tosa.reverse %once {axis = 1 : i32} : (tensor<4x6xf32>) -> tensor<4x6xf32>
  return %twice : tensor<4x6xf32>
}

// -----

// CHECK-LABEL: func @negative_other_axis
// CHECK-COUNT-2: tosa.reverse
func.func @negative_other_axis(%t: tensor<4x6xf32>) -> tensor<4x6xf32> {
  %once = tosa.reverse %t {axis = 1 : i32} : (tensor<4x6xf32>) -> tensor<4x6xf32>
  %twice = tosa.reverse %once {axis = 0 : i32} : (tensor<4x6xf32>) -> tensor<4x6xf32>
  return %twice : tensor<4x6xf32>
}
