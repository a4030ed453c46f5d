// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s
// CHECK: (definite) in SimplifyTrivialLoops on

// kind: miscompile
// reproduces: 19 22
// fault: ub - lb wraps in i8, so a three-trip loop whose induction variable never overflows is deleted as empty.
// cause: constantTripCount (22); older trivial-loop check (19)
// witness: seed=0 -> 3 (rewritten gives 0)
// upstream: https://github.com/llvm/llvm-project/pull/179985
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
