// RUN: mlir-opt %s -canonicalize -split-input-file | FileCheck %s

// CHECK-LABEL: func @one_lane
//   CHECK-NOT:   vector.transfer_read
//       CHECK:   tensor.extract
func.func @one_lane(%t: tensor<16xf32>, %i: index, %pad: f32) -> f32 {
  %v = vector.transfer_read %t[%i], %pad {in_bounds = [true]} : tensor<16xf32>, vector<4xf32>
  %r = vector.extract %v[2] : f32 from vector<4xf32>
  return %r : f32
}

// -----

// CHECK-LABEL: func @negative_out_of_bounds
//       CHECK:   vector.transfer_read
func.func @negative_out_of_bounds(%t: tensor<16xf32>, %i: index, %pad: f32) -> f32 {
  %v = vector.transfer_read %t[%i], %pad : tensor<16xf32>, vector<4xf32>
  %r = vector.extract %v[2] : f32 from vector<4xf32>
  return %r : f32
}
