// kind: miscompile
// rule: SimplifyTrivialLoops
// signature: scf.for-SimplifyTrivialLoops-2f06
// also: scf.parallel-ParallelOpSingleOrZeroIterationDimsFolder-ee54
// fault: The distance between the bounds wraps in their own type, so a loop of three trips is erased as empty.
// cause: constantTripCount
// releases: 16? 19 21 22
// confirmed: mlir-runner prints 3 before and 0 after, for seed = 0
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/179985
// source: campaign
func.func @count_laps(%seed: i32) -> i32 {
  %lb = arith.constant -120 : i8
  %ub = arith.constant 90 : i8
  %st = arith.constant 70 : i8
  %one = arith.constant 1 : i32
  %r = scf.for %i = %lb to %ub step %st iter_args(%n = %seed) -> i32 : i8 {
    %m = arith.addi %n, %one : i32
    scf.yield %m : i32
  }
  return %r : i32
}
