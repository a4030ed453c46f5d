// kind: crash
// pipeline: remove-dead-values
// rule: remove-dead-values
// signature: remove_dead_values-2cbf
// op: scf.for
// former: scf.for-remove_dead_values-6df9
// fault: The arguments of a private function without callers are dropped while a loop that is kept still uses them.
// cause: cleanUpDeadVals, which drops the uses of values in unreachable code but keeps their users
// releases: 16? 21 22
// confirmed: mlir-opt crashes
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/206920
// source: report
func.func private @unused(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    vector.print str "tick"
  }
  return
}
