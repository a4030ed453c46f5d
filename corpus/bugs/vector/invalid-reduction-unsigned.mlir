// kind: invalid
// rule: ElideSingleElementReduction
// signature: vector.reduction-ElideSingleElementReduction-266a
// also: vector.multi_reduction-lower_vector_multi_reduction-2e82 vector.multi_reduction-lower_vector_multi_reduction-3438
// fault: A reduction of signed or unsigned integers becomes an arith op, which takes only signless ones.
// cause: makeArithReduction
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @sum(%v: vector<1xui8>, %acc: ui8) -> ui8 {
  %r = vector.reduction <add>, %v, %acc : vector<1xui8> into ui8
  return %r : ui8
}
