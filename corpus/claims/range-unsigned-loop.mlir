// kind: miscompile
// rule: LoopLikeOpInterface
// signature: scf.for-LoopLikeOpInterface-bcd9
// fault: The counter of an unsigned loop is bounded as if it were signed, or gets no range at all.
// cause: IntegerRangeAnalysis::visitNonControlFlowArguments
// confirmed: documentation (SCFOps.td): the comparison with the upper bound is unsigned
// input: ordinary
// report: no report found
// source: campaign
func.func @f() {
  %lb = arith.constant 126 : i8
  %ub = arith.constant 130 : i8
  %step = arith.constant 1 : i8
  scf.for unsigned %i = %lb to %ub step %step : i8 {
  }
  return
}
