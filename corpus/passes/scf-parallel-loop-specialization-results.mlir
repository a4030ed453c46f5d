// kind: crash
// pipeline: scf-parallel-loop-specialization
// rule: scf-parallel-loop-specialization
// signature: scf.parallel-scf_parallel_loop_specialization-b8f5
// op: scf.parallel
// fault: A loop with a reduction is copied into an scf.if without results, and erased while its own have uses.
// cause: specializeParallelLoopForUnrolling
// releases: 16? 19 21 22
// confirmed: mlir-opt crashes
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/205231
// source: reading
func.func @f(%n: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %ub = affine.min affine_map<(d0) -> (4, d0)>(%n)
  %r = scf.parallel (%i) = (%c0) to (%ub) step (%c1) init (%c0) -> index {
    scf.reduce(%i : index) {
    ^bb0(%a: index, %b: index):
      %s = arith.addi %a, %b : index
      scf.reduce.return %s : index
    }
  }
  return %r : index
}
