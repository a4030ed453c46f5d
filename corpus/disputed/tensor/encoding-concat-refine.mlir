// kind: encoding
// rule: InferConcatOperandTypes
// signature: tensor.concat-InferConcatOperandTypes-6e99
// also: tensor.concat-InferConcatResultType-e6e1
// fault: Refining the shapes of a concat strips the encoding from its operands and its result.
// cause: ConcatOp::inferResultType, in InferConcatOperandTypes and InferConcatResultType
// releases: 16? 21 22
// confirmed: mlir-opt -canonicalize prints a concat of tensors without an encoding
// report: https://github.com/llvm/llvm-project/pull/207241
// source: campaign
// disputed: upstream drops the encoding on purpose where an op merges dimensions or operands
func.func @stack(%a: tensor<2x5xf32, "packed">, %b: tensor<?x?xf32, "packed">) -> tensor<?x?xf32, "packed"> {
  %r = tensor.concat dim(0) %a, %b : (tensor<2x5xf32, "packed">, tensor<?x?xf32, "packed">) -> tensor<?x?xf32, "packed">
  return %r : tensor<?x?xf32, "packed">
}
