// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s
// CHECK: (definite) in SimplifyTrivialLoops on

// kind: miscompile
// reproduces: 22
// fault: An unsigned loop whose step has its top bit set is deleted although it runs once.
// witness: x=1 -> 2 (rewritten gives 1)
func.func @one_big_step(%x: i8) -> i8 {
  %lb = arith.constant 0 : i8
  %big = arith.constant 200 : i8
  %r = scf.for unsigned %i = %lb to %big step %big iter_args(%a = %x) -> i8 : i8 {
    %n = arith.addi %a, %a : i8
    scf.yield %n : i8
  }
  return %r : i8
}
