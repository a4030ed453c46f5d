// kind: miscompile
// pipeline: scf-parallel-loop-tiling{parallel-loop-tile-sizes=2 no-min-max-bounds=true}
// rule: scf-parallel-loop-tiling
// signature: scf.parallel-scf_parallel_loop_tiling-1e80
// shares: scf-parallel-loop-tiling-negative-start.mlir
// op: scf.parallel
// fault: The guard of a tile multiplies the inner counter by a step that it already has; for v = 9 element 3 is 9 and becomes unwritten.
// cause: tileParallelLoop, in the index of its guard
// releases: 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: no report found
// source: reading
func.func @f(%m: memref<7xi32>, %v: i32) {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %c7 = arith.constant 7 : index
  scf.parallel (%i) = (%c0) to (%c7) step (%c3) {
    memref.store %v, %m[%i] : memref<7xi32>
  }
  return
}
