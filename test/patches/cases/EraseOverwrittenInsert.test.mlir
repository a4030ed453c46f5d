// RUN: mlir-opt %s -canonicalize -split-input-file | FileCheck %s

// CHECK-LABEL: func @overwritten
//  CHECK-NEXT:   tensor.insert %arg3 into %arg0
func.func @overwritten(%t: tensor<4xf32>, %i: index, %a: f32, %b: f32) -> tensor<4xf32> {
  %first = tensor.insert %a into %t[%i] : tensor<4xf32>
  %second = tensor.insert %b into %first[%i] : tensor<4xf32>
  return %second : tensor<4xf32>
}

// -----

// CHECK-LABEL: func @negative_other_index
// CHECK-COUNT-2: tensor.insert
func.func @negative_other_index(%t: tensor<4xf32>, %i: index, %j: index, %a: f32, %b: f32) -> tensor<4xf32> {
  %first = tensor.insert %a into %t[%i] : tensor<4xf32>
  %second = tensor.insert %b into %first[%j] : tensor<4xf32>
  return %second : tensor<4xf32>
}
