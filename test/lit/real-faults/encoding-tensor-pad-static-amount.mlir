// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s
// CHECK: (definite) in FoldStaticPadding on

// kind: encoding
// reproduces: 19 22
// fault: Making a padding amount static rebuilds the result type without its encoding.
// cause: FoldStaticPadding
// upstream: https://github.com/llvm/llvm-project/pull/207241
func.func @extend(%t: tensor<6xf32, "packed">, %fill: f32) -> tensor<?xf32, "packed"> {
  %n = arith.constant 3 : index
  %r = tensor.pad %t low[%n] high[1] {
  ^bb0(%i: index):
    tensor.yield %fill : f32
  } : tensor<6xf32, "packed"> to tensor<?xf32, "packed">
  return %r : tensor<?xf32, "packed">
}
