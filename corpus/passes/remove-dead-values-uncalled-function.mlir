// kind: crash
// pipeline: remove-dead-values
// rule: remove-dead-values
// signature: remove_dead_values-2cbf
// also: affine.for-remove_dead_values-1ea5 affine.prefetch-remove_dead_values-b9ea arith.constant-remove_dead_values-b711 memref.store-remove_dead_values-5c03 scf.while-remove_dead_values-eaa6 shape.cstr_require-remove_dead_values-0a42 func.call-remove_dead_values-c8aa memref.load-remove_dead_values-c989 scf.forall-remove_dead_values-0b0a scf.if-remove_dead_values-5f7c scf.while-remove_dead_values-8811 shape.cstr_eq-remove_dead_values-8049 ub.poison-remove_dead_values-4d9a vector.transfer_write-remove_dead_values-be5a index.constant-remove_dead_values-8ef0 memref.copy-remove_dead_values-901d scf.for-remove_dead_values-8b1d scf.for-remove_dead_values-cfb6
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
