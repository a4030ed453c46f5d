// kind: miscompile
// pipeline: scf-parallel-loop-tiling{parallel-loop-tile-sizes=2 no-min-max-bounds=true}
// rule: scf-parallel-loop-tiling
// signature: scf.parallel-scf_parallel_loop_tiling-1e80
// op: scf.parallel
// former: scf.parallel-scf_parallel_loop_tiling-8499
// fault: The guard of a tile compares unsigned, so negative iterations are lost; for v = 9 the buffer is [9, 9, 9] and becomes [0, 0, 9].
// cause: tileParallelLoop, in the predicate of its guard
// releases: 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/223233
// source: report
func.func @f(%m: memref<3xi32>, %v: i32) {
  %lb = arith.constant -2 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i) = (%lb) to (%c1) step (%c1) {
    %at = arith.subi %i, %lb : index
    memref.store %v, %m[%at] : memref<3xi32>
  }
  return
}
