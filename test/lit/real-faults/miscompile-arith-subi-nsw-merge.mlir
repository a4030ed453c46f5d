// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s
// CHECK: (definite) in SubIRHSSubConstantRHS on

// kind: miscompile
// reproduces: 19 22
// fault: Two nsw subtractions of constants are merged with nsw kept although the constant sum wraps.
// cause: SubIRHSSubConstantRHS
// witness: v=100 -> -50 (rewritten gives poison)
// upstream: https://github.com/llvm/llvm-project/pull/189164
// note: poison only
func.func @drop_twice(%v: i8) -> i8 {
  %k1 = arith.constant 80 : i8
  %k2 = arith.constant 70 : i8
  %s = arith.subi %v, %k1 overflow<nsw> : i8
  %t = arith.subi %s, %k2 overflow<nsw> : i8
  return %t : i8
}
