// kind: invalid
// rule: FoldReshapeWithSplat
// signature: tensor-FoldReshapeWithSplat-1974
// also: tensor-FoldReshapeWithFromElements-4d9d
// fault: An expansion of rank 0 verifies with any result shape, but patterns take it for all ones: here a splat of dynamic shape gets no size operand.
// cause: FoldReshapeWithSplat and FoldReshapeWithFromElements, through a gap in verifyReshapeLikeTypes
// releases: 22
// confirmed: mlir-opt -canonicalize fails to verify
// report: no report found
// source: campaign
func.func @lift(%v: i32, %n: index) -> tensor<?xi32> {
  %s = tensor.splat %v : tensor<i32>
  %r = tensor.expand_shape %s [] output_shape [%n] : tensor<i32> into tensor<?xi32>
  return %r : tensor<?xi32>
}
