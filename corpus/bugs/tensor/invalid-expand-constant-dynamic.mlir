// kind: invalid
// rule: tensor.expand_shape::fold
// signature: tensor.expand_shape-fold-c65b
// fault: A constant of rank 0 that is expanded to a dynamic shape folds to a constant of that shape.
// cause: foldReshapeOp
// releases: 22
// confirmed: mlir-opt -canonicalize prints a dense constant of type tensor<?xi32>, which does not parse
// report: https://github.com/llvm/llvm-project/pull/183785
// source: campaign
func.func @lift(%n: index) -> tensor<?xi32> {
  %c = arith.constant dense<7> : tensor<i32>
  %r = tensor.expand_shape %c [] output_shape [%n] : tensor<i32> into tensor<?xi32>
  return %r : tensor<?xi32>
}
