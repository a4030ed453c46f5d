// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s
// CHECK: (definite) in FoldEmptyTensorWithCastOp on

// kind: encoding
// reproduces: 16 19 22
// fault: A cast of tensor.empty is replaced by an empty tensor without the encoding, so its users no longer type-check.
// cause: FoldEmptyTensorWithCastOp
// upstream: https://github.com/llvm/llvm-project/pull/187963
func.func @scratch(%n: index) -> tensor<6x?xi8, "packed"> {
  %e = tensor.empty(%n, %n) : tensor<?x?xi8, "packed">
  %r = tensor.cast %e : tensor<?x?xi8, "packed"> to tensor<6x?xi8, "packed">
  return %r : tensor<6x?xi8, "packed">
}
