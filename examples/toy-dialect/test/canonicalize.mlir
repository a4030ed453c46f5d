// RUN: %opt %s -split-input-file -canonicalize | FileCheck %s

// CHECK-LABEL: @add_zero
// CHECK-NEXT: return %arg0
func.func @add_zero(%x: tensor<4xi32>) -> tensor<4xi32> {
  %zero = toy.constant dense<0> : tensor<4xi32>
  %sum = toy.add %x, %zero : tensor<4xi32>
  return %sum : tensor<4xi32>
}

// -----

// CHECK-LABEL: @add_constants
// CHECK-NEXT: toy.constant 5 : i32
func.func @add_constants() -> i32 {
  %two = toy.constant 2 : i32
  %three = toy.constant 3 : i32
  %sum = toy.add %two, %three : i32
  return %sum : i32
}

// -----

// CHECK-LABEL: @constant_moves_right
// CHECK: toy.max %arg0, %{{.*}} : i32
func.func @constant_moves_right(%x: i32) -> i32 {
  %one = toy.constant 1 : i32
  %max = toy.max %one, %x : i32
  return %max : i32
}

// -----

// CHECK-LABEL: @rotations_join
// CHECK-NEXT: toy.rotate %arg0 by 7
func.func @rotations_join(%x: i32) -> i32 {
  %once = toy.rotate %x by 3 : i32
  %twice = toy.rotate %once by 4 : i32
  return %twice : i32
}

// -----

// CHECK-LABEL: @transposes_cancel
// CHECK-NEXT: return %arg0
func.func @transposes_cancel(%x: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %once = toy.transpose %x : tensor<2x3xi32> to tensor<3x2xi32>
  %twice = toy.transpose %once : tensor<3x2xi32> to tensor<2x3xi32>
  return %twice : tensor<2x3xi32>
}
