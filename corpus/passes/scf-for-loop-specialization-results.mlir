// kind: crash
// pipeline: scf-for-loop-specialization
// rule: scf-for-loop-specialization
// signature: scf.for-scf_for_loop_specialization-bfce
// op: scf.for
// fault: A loop is copied into an scf.if without results, and erased while its own have uses.
// cause: specializeForLoopForUnrolling
// releases: 16 19 21 22
// confirmed: mlir-opt crashes
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%n: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %ub = affine.min affine_map<(d0) -> (4, d0)>(%n)
  %r = scf.for %i = %c0 to %ub step %c1 iter_args(%a = %c0) -> index {
    %b = arith.addi %a, %i : index
    scf.yield %b : index
  }
  return %r : index
}
