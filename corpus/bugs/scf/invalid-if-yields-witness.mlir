// kind: invalid
// rule: ReplaceIfYieldWithConditionOrValue
// signature: scf.if-ReplaceIfYieldWithConditionOrValue-f2d3
// fault: Constants that hold true and false are taken to be of type i1, so the condition replaces a result of another type.
// cause: ReplaceIfYieldWithConditionOrValue
// releases: 22
// confirmed: mlir-opt -canonicalize fails to verify
// report: no report found
// source: campaign
func.func @witness(%c: i1) -> !shape.witness {
  %true = arith.constant true
  %fails = shape.const_witness false
  %r = scf.if %c -> !shape.witness {
    %passes = shape.cstr_require %true, "required"
    scf.yield %passes : !shape.witness
  } else {
    scf.yield %fails : !shape.witness
  }
  return %r : !shape.witness
}
