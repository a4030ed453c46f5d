// kind: miscompile
// rule: shape.div::fold
// signature: shape.div-fold-ad01
// fault: A negative quotient is rounded down only if its truncation is not 0.
// cause: shape::DivOp::fold
// releases: 16 19 21 22
// confirmed: documentation (ShapeOps.td): the result is floor(-3 / 8), which is -1; mlir-opt -canonicalize prints 0
// input: degenerate
// report: no report found
// source: campaign
func.func @f() -> index {
  %a = arith.constant -3 : index
  %b = arith.constant 8 : index
  %r = shape.div %a, %b : index, index -> index
  return %r : index
}
