// kind: invalid
// rule: FoldReshapeWithSplat
// signature: tensor-FoldReshapeWithSplat-1974
// fault: A splat of rank 0 that is expanded to a dynamic shape becomes a splat with no size operand.
// cause: FoldReshapeWithSplat
// releases: 22
// confirmed: mlir-opt -canonicalize fails to verify
// report: no report found
// source: campaign
func.func @lift(%v: i32, %n: index) -> tensor<?xi32> {
  %s = tensor.splat %v : tensor<i32>
  %r = tensor.expand_shape %s [] output_shape [%n] : tensor<i32> into tensor<?xi32>
  return %r : tensor<?xi32>
}
