// kind: invalid
// rule: shape.add::fold
// signature: shape.add-fold-f64a
// fault: x + 0 is folded to x even if x is an index and the sum a size.
// cause: shape::AddOp::fold
// releases: 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%n: index) -> !shape.size {
  %zero = arith.constant 0 : index
  %r = shape.add %n, %zero : index, index -> !shape.size
  return %r : !shape.size
}
