// kind: encoding
// rule: InsertSliceOpConstantArgumentFolder
// signature: tensor-InsertSliceOpConstantArgumentFolder-4f3d
// fault: The refined source of an insertion takes the destination's encoding instead of its own.
// cause: InsertSliceOpConstantArgumentFolder
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize prints a cast of the source to tensor<4x3xi32>
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/207240
// source: campaign
func.func @place(%tile: tensor<?x3xi32, "packed">, %board: tensor<10x6xi32>) -> tensor<10x6xi32> {
  %rows = arith.constant 4 : index
  %r = tensor.insert_slice %tile into %board[1, 2] [%rows, 3] [1, 1] : tensor<?x3xi32, "packed"> into tensor<10x6xi32>
  return %r : tensor<10x6xi32>
}
