// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s
// CHECK: (definite) in InsertSliceOpConstantArgumentFolder on

// kind: encoding
// reproduces: 16 19 22
// fault: The refined source type takes the encoding of the destination instead of its own.
// cause: InsertSliceOpConstantArgumentFolder
// upstream: https://github.com/llvm/llvm-project/issues/207240
func.func @place(%tile: tensor<?x3xi32, "packed">, %board: tensor<10x6xi32>) -> tensor<10x6xi32> {
  %rows = arith.constant 4 : index
  %r = tensor.insert_slice %tile into %board[1, 2] [%rows, 3] [1, 1] : tensor<?x3xi32, "packed"> into tensor<10x6xi32>
  return %r : tensor<10x6xi32>
}
