// kind: invalid
// rule: ShapeOfOpToConstShapeOp
// signature: shape.shape_of-ShapeOfOpToConstShapeOp-e592
// fault: The shape of a static tensor is converted with tensor.cast even if the result is a !shape.shape.
// cause: ShapeOfOpToConstShapeOp
// releases: 19 21 22
// confirmed: mlir-opt -canonicalize crashes
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/178839
// source: campaign
func.func @f(%t: tensor<2x3xf32>) -> !shape.shape {
  %r = shape.shape_of %t : tensor<2x3xf32> -> !shape.shape
  return %r : !shape.shape
}
