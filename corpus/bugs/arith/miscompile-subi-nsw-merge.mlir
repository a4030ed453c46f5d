// kind: miscompile
// rule: SubIRHSSubConstantRHS
// signature: arith.subi-SubIRHSSubConstantRHS-c90f
// also: arith.subi-SubILHSAddConstant-904b arith.subi-SubILHSSubConstantLHS-bbde arith.subi-SubILHSSubConstantRHS-42a8 arith.subi-SubIRHSSubConstantLHS-bf90
// fault: Constants of a subtraction are merged and the overflow flags kept, although the merged constant wraps.
// cause: SubIRHSSubConstantRHS and its siblings (mergeOverflowFlags)
// releases: 22
// confirmed: documentation of the overflow flags (ArithOps.td): v = 22 gives -128 before and poison after
// report: https://github.com/llvm/llvm-project/pull/189164
// source: campaign
func.func @drop_twice(%v: i8) -> i8 {
  %k1 = arith.constant 80 : i8
  %k2 = arith.constant 70 : i8
  %s = arith.subi %v, %k1 overflow<nsw> : i8
  %t = arith.subi %s, %k2 overflow<nsw> : i8
  return %t : i8
}
