// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s
// CHECK: (definite) in AddIAddConstant on

// kind: miscompile
// reproduces: 19 22
// fault: Two nsw additions of constants are merged with nsw kept although the constant sum wraps.
// cause: AddIAddConstant
// witness: v=-100 -> 90 (rewritten gives poison)
// upstream: https://github.com/llvm/llvm-project/issues/140328
// note: poison only
func.func @bump_twice(%v: i8) -> i8 {
  %k1 = arith.constant 100 : i8
  %k2 = arith.constant 90 : i8
  %s = arith.addi %v, %k1 overflow<nsw> : i8
  %t = arith.addi %s, %k2 overflow<nsw> : i8
  return %t : i8
}
