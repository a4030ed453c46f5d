// kind: invalid
// rule: hlfir.shape_of::fold
// signature: hlfir.shape_of-fold-e87b
// fault: The shape of an elemental folds to its operand, although that may have lower bounds too, and so another type.
// cause: hlfir::ShapeOfOp::fold
// confirmed: fir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%first: index, %n: index, %x: f32) -> !fir.shape<1> {
  %shape = fir.shape_shift %first, %n : (index, index) -> !fir.shapeshift<1>
  %e = hlfir.elemental %shape : (!fir.shapeshift<1>) -> !hlfir.expr<?xf32> {
  ^bb0(%i: index):
    hlfir.yield_element %x : f32
  }
  %r = hlfir.shape_of %e : (!hlfir.expr<?xf32>) -> !fir.shape<1>
  return %r : !fir.shape<1>
}
