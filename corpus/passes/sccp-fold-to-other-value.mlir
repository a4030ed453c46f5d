// kind: miscompile
// pipeline: sccp
// rule: sccp
// signature: arith.addi-sccp-75b9
// also: arith.subi-sccp-64ff
// op: arith.addi
// fault: An op that folds to a value other than an operand is not visited again when that value stops being constant; for k = 5 the result is 5 and becomes 0.
// cause: SparseConstantPropagation::visitOperation, which registers no dependency
// releases: 16 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/194372
// source: campaign
func.func @f(%k: i32) -> i32 {
  %zero = arith.constant 0 : i32
  cf.br ^loop(%zero : i32)
^loop(%a: i32):
  %less = arith.subi %a, %k : i32
  %same = arith.addi %less, %k : i32
  %again = arith.cmpi eq, %a, %zero : i32
  cf.cond_br %again, ^loop(%k : i32), ^done
^done:
  return %same : i32
}
