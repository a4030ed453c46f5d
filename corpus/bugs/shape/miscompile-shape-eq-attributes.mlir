// kind: miscompile
// rule: shape.shape_eq::fold
// signature: shape.shape_eq-fold-e9e5
// fault: Constant shapes are compared as attributes, so equal extents of another encoding or storage count as different.
// cause: ShapeEqOp::fold
// releases: 16 19 21 22
// confirmed: mlir-runner prints 1 before and 0 after
// input: ordinary
// report: no report found
// source: reading
func.func @f() -> i1 {
  %a = arith.constant dense<[2, 3]> : tensor<2xindex>
  %b = arith.constant dense<[2, 3]> : tensor<2xindex, "packed">
  %r = shape.shape_eq %a, %b : tensor<2xindex>, tensor<2xindex, "packed">
  return %r : i1
}
