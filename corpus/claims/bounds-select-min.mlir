// kind: miscompile
// rule: ValueBoundsOpInterface
// signature: arith.select-ValueBoundsOpInterface-eae2
// also: scf.if-ValueBoundsOpInterface-c764
// fault: The least index is found to be no less than 0, so a choice between the two is said not to be negative. scf.if shares this.
// cause: ValueBoundsConstraintSet::populateAndCompare
// confirmed: documentation (ArithOps.td): the result is the least index if the condition is false
// input: degenerate
// report: no report found
// source: campaign
func.func @f(%c: i1) {
  %zero = arith.constant 0 : index
  %min = arith.constant -9223372036854775808 : index
  %0 = arith.select %c, %zero, %min : index
  return
}
