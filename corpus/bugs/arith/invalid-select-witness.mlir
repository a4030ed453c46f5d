// kind: invalid
// rule: SelectI1ToNot
// signature: arith.select-SelectI1ToNot-7055
// fault: A select between constants whose attributes are false and true becomes an xor of i1, whatever its own type is.
// cause: SelectI1ToNot
// releases: 22
// confirmed: mlir-opt -canonicalize fails to verify
// report: no report found
// source: campaign
func.func @f(%c: i1) -> !shape.witness {
  %fails = shape.const_witness false
  %passes = shape.const_witness true
  %r = arith.select %c, %fails, %passes : !shape.witness
  return %r : !shape.witness
}
