// kind: miscompile
// pipeline: scf-for-loop-peeling
// rule: scf-for-loop-peeling
// signature: scf.for-scf_for_loop_peeling-90a5
// pattern: ForLoopPeelingPattern
// op: scf.for
// former: scf.for-scf_for_loop_peeling-3db1
// fault: The peeled last part runs although the loop is empty; for n = -1 the count is 0 and becomes 1.
// cause: peelForLoop
// releases: 16 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/223232
// source: report
func.func @f(%n: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %r = scf.for %i = %c0 to %n step %c3 iter_args(%a = %c0) -> index {
    %b = arith.addi %a, %c1 : index
    scf.yield %b : index
  }
  return %r : index
}
