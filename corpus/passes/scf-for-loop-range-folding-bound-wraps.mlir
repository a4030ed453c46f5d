// kind: miscompile
// pipeline: scf-for-loop-range-folding
// rule: scf-for-loop-range-folding
// signature: scf.for-scf_for_loop_range_folding-8709
// also: scf.for-scf_for_loop_range_folding-d0cf
// shares: scf-for-loop-range-folding-negative-factor.mlir
// op: scf.for
// fault: An addend is moved into the bounds although the upper one then wraps; for k = 125 the result is 127 and becomes 0.
// cause: ForLoopRangeFolding::runOnOperation, which does not test for overflow
// releases: 16? 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: no report found
// source: reading
func.func @f(%k: i8) -> i8 {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %c3 = arith.constant 3 : i8
  %r = scf.for %i = %c0 to %c3 step %c1 iter_args(%last = %c0) -> i8 : i8 {
    %s = arith.addi %i, %k : i8
    scf.yield %s : i8
  }
  return %r : i8
}
