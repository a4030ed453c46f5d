// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s
// CHECK: (definite) in shape.broadcast::fold on

// kind: crash
// reproduces: 19 22
// fault: A poison operand is treated as a dense integer constant.
// cause: shape::BroadcastOp::fold
// upstream: https://github.com/llvm/llvm-project/issues/179679
func.func @join_shapes() -> tensor<2xindex> {
  %s = shape.const_shape [4, 6] : tensor<2xindex>
  %p = ub.poison : tensor<2xindex>
  %r = shape.broadcast %p, %s : tensor<2xindex>, tensor<2xindex> -> tensor<2xindex>
  return %r : tensor<2xindex>
}
