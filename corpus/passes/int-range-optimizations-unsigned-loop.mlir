// kind: miscompile
// pipeline: int-range-optimizations
// rule: int-range-optimizations
// signature: scf.for-int_range_optimizations-5aa0
// pattern: MaterializeKnownConstantValues
// op: scf.for
// former: scf.for-int_range_optimizations-fddd
// repeats: ../claims/range-unsigned-loop.mlir
// fault: The counter of an unsigned loop is bounded as if signed; counting the values of 126..129 with the top bit set gives 2 and becomes 0.
// cause: IntegerRangeAnalysis::visitNonControlFlowArguments
// releases: 16? 19? 21? 22
// confirmed: mlir-runner on both sides
// input: ordinary
// report: no report found
// source: reading
func.func @f() -> i8 {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %lb = arith.constant 126 : i8
  %ub = arith.constant 130 : i8
  %r = scf.for unsigned %i = %lb to %ub step %c1 iter_args(%n = %c0) -> i8 : i8 {
    %top = arith.cmpi slt, %i, %c0 : i8
    %b = arith.extui %top : i1 to i8
    %m = arith.addi %n, %b : i8
    scf.yield %m : i8
  }
  return %r : i8
}
