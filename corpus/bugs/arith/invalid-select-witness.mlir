// kind: invalid
// rule: SelectI1ToNot
// signature: arith.select-SelectI1ToNot-7055
// also: scf.if-ReplaceIfYieldWithConditionOrValue-f2d3
// fault: A constant witness is taken for an i1 because its attribute is true or false, so a select or an scf.if of witnesses is replaced by an i1.
// cause: shape::ConstWitnessOp::fold, as read by SelectI1ToNot and ReplaceIfYieldWithConditionOrValue
// releases: 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%c: i1) -> !shape.witness {
  %fails = shape.const_witness false
  %passes = shape.const_witness true
  %r = arith.select %c, %fails, %passes : !shape.witness
  return %r : !shape.witness
}
