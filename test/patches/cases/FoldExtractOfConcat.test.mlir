// RUN: mlir-opt %s -canonicalize -split-input-file | FileCheck %s

// CHECK-LABEL: func @second_input
//       CHECK:   %[[ONE:.*]] = arith.constant 1 : index
//       CHECK:   tensor.extract %arg1[%arg2, %[[ONE]]]
func.func @second_input(%a: tensor<2x3xf32>, %b: tensor<2x4xf32>, %i: index) -> f32 {
  %c4 = arith.constant 4 : index
  %t = tensor.concat dim(1) %a, %b : (tensor<2x3xf32>, tensor<2x4xf32>) -> tensor<2x7xf32>
  %r = tensor.extract %t[%i, %c4] : tensor<2x7xf32>
  return %r : f32
}

// -----

// CHECK-LABEL: func @negative_unknown_position
//       CHECK:   tensor.concat
func.func @negative_unknown_position(%a: tensor<3xf32>, %b: tensor<4xf32>, %i: index) -> f32 {
  %t = tensor.concat dim(0) %a, %b : (tensor<3xf32>, tensor<4xf32>) -> tensor<7xf32>
  %r = tensor.extract %t[%i] : tensor<7xf32>
  return %r : f32
}
