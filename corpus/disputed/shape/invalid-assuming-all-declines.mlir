// kind: invalid
// rule: shape.assuming_all::fold
// signature: shape.assuming_all-fold-8d51
// fault: The folder erases a constant operand and then reports failure.
// cause: AssumingAllOp::fold
// releases: 16? 19? 21? 22
// confirmed: trace: mlir-opt -canonicalize prints valid IR without the operand
// report: no report found
// source: campaign
// disputed: MLIR's expensive checks forbid this only for patterns.
func.func @f(%w: !shape.witness, %v: !shape.witness) -> !shape.witness {
  %passes = shape.const_witness true
  %r = shape.assuming_all %w, %v, %passes
  return %r : !shape.witness
}
