// kind: encoding
// rule: ConvertToStaticExpandShape
// signature: tensor.expand_shape-ConvertToStaticExpandShape-15e9
// fault: Making an expansion static strips the encoding from its source and its result.
// cause: ConvertToStaticExpandShape
// releases: 16? 21 22
// confirmed: mlir-opt -canonicalize prints an expansion of tensor<12xf32> into tensor<3x4xf32>
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/207241
// source: campaign
func.func @unflatten(%t: tensor<12xf32, "packed">) -> tensor<?x?xf32, "packed"> {
  %a = arith.constant 3 : index
  %b = arith.constant 4 : index
  %w = tensor.cast %t : tensor<12xf32, "packed"> to tensor<?xf32, "packed">
  %r = tensor.expand_shape %w [[0, 1]] output_shape [%a, %b] : tensor<?xf32, "packed"> into tensor<?x?xf32, "packed">
  return %r : tensor<?x?xf32, "packed">
}
