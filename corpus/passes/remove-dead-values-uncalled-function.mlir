// kind: crash
// pipeline: remove-dead-values
// rule: remove-dead-values
// signature: scf.for-remove_dead_values-cfb6
// op: scf.for
// former: scf.for-remove_dead_values-6df9
// fault: The arguments of a private function without callers are dropped while a loop that is kept still uses them.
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
