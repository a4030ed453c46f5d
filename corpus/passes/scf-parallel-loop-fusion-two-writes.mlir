// kind: miscompile
// pipeline: scf-parallel-loop-fusion
// rule: scf-parallel-loop-fusion
// signature: scf.parallel-scf_parallel_loop_fusion-4337
// op: scf.parallel
// fault: Stores are compared only with loads, so two loops that write one element in different iterations are fused; for x = 1 and y = 2 the buffer is [2, 2] and becomes [2, 1].
// cause: verifyDependencies (ParallelLoopFusion.cpp)
// releases: 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: no report found
// source: reading
func.func @f(%m: memref<2xi32>, %x: i32, %y: i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  scf.parallel (%i) = (%c0) to (%c2) step (%c1) {
    memref.store %x, %m[%i] : memref<2xi32>
  }
  scf.parallel (%i) = (%c0) to (%c2) step (%c1) {
    %j = arith.subi %c1, %i : index
    memref.store %y, %m[%j] : memref<2xi32>
  }
  return
}
