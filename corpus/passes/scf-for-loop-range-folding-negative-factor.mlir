// kind: miscompile
// pipeline: scf-for-loop-range-folding
// rule: scf-for-loop-range-folding
// signature: scf.for-scf_for_loop_range_folding-8709
// op: scf.for
// former: scf.for-scf_for_loop_range_folding-7e57
// fault: A factor of unknown sign is moved into the bounds and the step; for k = -2 the sum is -12 and becomes 0.
// cause: ForLoopRangeFolding::runOnOperation
// releases: 16 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/188995
// source: report
func.func @f(%k: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %r = scf.for %i = %c0 to %c4 step %c1 iter_args(%a = %c0) -> index {
    %m = arith.muli %i, %k : index
    %b = arith.addi %a, %m : index
    scf.yield %b : index
  }
  return %r : index
}
