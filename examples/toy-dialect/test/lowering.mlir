// RUN: %opt %s -pass-pipeline='builtin.module(convert-toy-to-upstream)' | FileCheck %s

// CHECK-LABEL: @double_twice
// CHECK: scf.for
// CHECK-NEXT: arith.addi
// CHECK-NEXT: scf.yield
func.func @double_twice(%x: i32) -> i32 {
  %result = toy.repeat %x times 2 : i32 {
  ^body(%value: i32):
    %doubled = toy.add %value, %value : i32
    toy.yield %doubled : i32
  }
  return %result : i32
}

// CHECK-LABEL: @rotate_and_transpose
// CHECK: arith.shli
// CHECK: arith.shrui
// CHECK: tensor.generate
func.func @rotate_and_transpose(%x: tensor<2x4xi32>) -> tensor<4x2xi32> {
  %rotated = toy.rotate %x by 1 : tensor<2x4xi32>
  %result = toy.transpose %rotated : tensor<2x4xi32> to tensor<4x2xi32>
  return %result : tensor<4x2xi32>
}
