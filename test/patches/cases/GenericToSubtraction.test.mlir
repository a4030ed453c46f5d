// RUN: mlir-opt %s -canonicalize -split-input-file | FileCheck %s

#id = affine_map<(i, j) -> (i, j)>
// CHECK-LABEL: func @difference
//  CHECK-NEXT:   arith.subi %arg0, %arg1 : tensor<2x3xi32>
func.func @difference(%a: tensor<2x3xi32>, %b: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %e = tensor.empty() : tensor<2x3xi32>
  %r = linalg.generic {indexing_maps = [#id, #id, #id], iterator_types = ["parallel", "parallel"]}
      ins(%a, %b : tensor<2x3xi32>, tensor<2x3xi32>) outs(%e : tensor<2x3xi32>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %d = arith.subi %x, %y : i32
    linalg.yield %d : i32
  } -> tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}

// -----

#id = affine_map<(i, j) -> (i, j)>
// CHECK-LABEL: func @negative_swapped
//       CHECK:   linalg.generic
func.func @negative_swapped(%a: tensor<2x3xi32>, %b: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %e = tensor.empty() : tensor<2x3xi32>
  %r = linalg.generic {indexing_maps = [#id, #id, #id], iterator_types = ["parallel", "parallel"]}
      ins(%a, %b : tensor<2x3xi32>, tensor<2x3xi32>) outs(%e : tensor<2x3xi32>) {
  ^bb0(%x: i32, %y: i32, %out: i32):
    %d = arith.subi %y, %x : i32
    linalg.yield %d : i32
  } -> tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}
