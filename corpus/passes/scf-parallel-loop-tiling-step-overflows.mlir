// kind: miscompile
// pipeline: scf-parallel-loop-tiling{parallel-loop-tile-sizes=2}
// rule: scf-parallel-loop-tiling
// signature: scf.parallel-scf_parallel_loop_tiling-daa7
// op: scf.parallel
// fault: The step times the tile size wraps; a step of 2^62 becomes negative.
// cause: tileParallelLoop, in its new steps
// releases: 19 21 22
// confirmed: mlir-runner on both sides: one store before, and no end within 20 s after
// input: degenerate
// report: no report found
// source: campaign
func.func @f(%m: memref<i32>, %v: i32, %step: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i) = (%c0) to (%c1) step (%step) {
    memref.store %v, %m[] : memref<i32>
  }
  return
}
