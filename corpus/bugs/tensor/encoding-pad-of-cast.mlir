// kind: encoding
// rule: FoldSourceTensorCast
// signature: tensor.pad-FoldSourceTensorCast-bf65
// fault: Absorbing a cast into a pad infers a result type without the encoding.
// cause: PadOp::inferResultType, in FoldSourceTensorCast
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize prints a pad to tensor<3xi32>
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/207241
// source: campaign
func.func @extend(%t: tensor<2xi32, "packed">, %v: i32) -> tensor<?xi32, "packed"> {
  %loose = tensor.cast %t : tensor<2xi32, "packed"> to tensor<?xi32, "packed">
  %r = tensor.pad %loose low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : i32
  } : tensor<?xi32, "packed"> to tensor<?xi32, "packed">
  return %r : tensor<?xi32, "packed">
}
