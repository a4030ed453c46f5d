// kind: invalid
// rule: FoldSourceTensorCast
// signature: tensor.pad-FoldSourceTensorCast-a8ec
// also: tensor.pad-FoldSourceTensorCast-154d tensor.pad-FoldSourceTensorCast-944c
// fault: The size that is inferred behind a cast is used even if it is negative or contradicts the result type, so undefined IR becomes invalid.
// cause: FoldSourceTensorCast
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: degenerate
// report: no report found
// source: campaign
func.func @extend(%t: tensor<2xi32>, %v: i32) -> tensor<5xi32> {
  %loose = tensor.cast %t : tensor<2xi32> to tensor<?xi32>
  %r = tensor.pad %loose low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : i32
  } : tensor<?xi32> to tensor<5xi32>
  return %r : tensor<5xi32>
}
