// kind: miscompile
// rule: AddIAddConstant
// signature: arith.addi-AddIAddConstant-bb70
// also: arith.addi-AddISubConstantLHS-8890 arith.addi-AddISubConstantRHS-96a1 arith.muli-MulIMulIConstant-9241 arith.subi-SubIRHSSubConstantRHS-c90f arith.subi-SubILHSAddConstant-904b arith.subi-SubILHSSubConstantLHS-bbde arith.subi-SubILHSSubConstantRHS-42a8 arith.subi-SubIRHSSubConstantLHS-bf90
// fault: Constants of additions, subtractions or multiplications are merged and the overflow flags kept, although the merged constant wraps.
// cause: AddIAddConstant and its siblings (mergeOverflowFlags)
// releases: 16? 19 21 22
// confirmed: documentation of the overflow flags (ArithOps.td): v = -64 gives 126 before and poison after
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/140328
// source: campaign
func.func @bump_twice(%v: i8) -> i8 {
  %k1 = arith.constant 100 : i8
  %k2 = arith.constant 90 : i8
  %s = arith.addi %v, %k1 overflow<nsw> : i8
  %t = arith.addi %s, %k2 overflow<nsw> : i8
  return %t : i8
}
