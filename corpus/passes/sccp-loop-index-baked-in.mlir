// kind: miscompile
// pipeline: sccp
// rule: sccp
// signature: vector.extract-sccp-09a5
// also: vector.insert-sccp-75b4
// op: vector.extract
// former: arith.cmpi-sccp-fe7d
// fault: The first value of a loop-carried position is left in vector.extract; the sum of the table is 321 and becomes 3.
// cause: SparseConstantPropagation::visitOperation, which undoes a change in place only if the fold gave no result
// releases: 16? 21 22
// confirmed: mlir-runner on both sides
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/213933
// source: report
func.func @f() -> i32 {
  %zero = arith.constant 0 : i32
  %first = arith.constant 0 : index
  %one = arith.constant 1 : index
  %three = arith.constant 3 : index
  cf.br ^loop(%first, %zero : index, i32)
^loop(%at: index, %sum: i32):
  %table = arith.constant dense<[1, 20, 300]> : vector<3xi32>
  %e = vector.extract %table[%at] : i32 from vector<3xi32>
  %more = arith.addi %sum, %e : i32
  %next = arith.addi %at, %one : index
  %again = arith.cmpi ult, %next, %three : index
  cf.cond_br %again, ^loop(%next, %more : index, i32), ^done
^done:
  return %more : i32
}
