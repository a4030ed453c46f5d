// kind: invalid
// rule: tensor.expand_shape::fold
// signature: tensor.expand_shape-fold-c65b
// also: tensor-FoldReshapeWithSplat-1974 tensor-FoldReshapeWithFromElements-4d9d tensor.expand_shape-fold-4c53
// fault: An expansion of rank 0 verifies with any result shape, but is rewritten as if that were all ones: here a constant gets a dynamic shape.
// cause: foldReshapeOp, FoldReshapeWithSplat and FoldReshapeWithFromElements, through a gap in verifyReshapeLikeTypes
// releases: 16? 19 21 22
// confirmed: mlir-opt -canonicalize prints a dense constant of type tensor<?xi32>, which does not parse
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/183785
// source: campaign
func.func @lift(%n: index) -> tensor<?xi32> {
  %c = arith.constant dense<7> : tensor<i32>
  %r = tensor.expand_shape %c [] output_shape [%n] : tensor<i32> into tensor<?xi32>
  return %r : tensor<?xi32>
}
