// kind: encoding
// rule: FoldCollapseOfCastOp
// signature: tensor.collapse_shape-FoldCollapseOfCastOp-b183
// fault: Absorbing a cast into a collapse rebuilds the result type without its encoding.
// cause: FoldCollapseOfCastOp
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize prints a collapse into tensor<15xf32>
// report: https://github.com/llvm/llvm-project/pull/207241
// source: campaign
// disputed: upstream drops the encoding on purpose where an op merges dimensions or operands
func.func @flatten(%t: tensor<3x5xf32, "packed">) -> tensor<?xf32, "packed"> {
  %w = tensor.cast %t : tensor<3x5xf32, "packed"> to tensor<?x?xf32, "packed">
  %r = tensor.collapse_shape %w [[0, 1]] : tensor<?x?xf32, "packed"> into tensor<?xf32, "packed">
  return %r : tensor<?xf32, "packed">
}
