// kind: miscompile
// pipeline: scf-parallel-loop-fusion
// rule: scf-parallel-loop-fusion
// signature: scf.parallel-scf_parallel_loop_fusion-e73f
// also: scf.parallel-scf_parallel_loop_fusion-8a8b scf_parallel_loop_fusion-e3b6
// op: scf.parallel
// former: scf.parallel-scf_parallel_loop_fusion-c131
// fault: Only memref.load counts as a read, so a loop that reads in reverse by vector.load is fused with the one that writes; for x = 6 and m = [0, 0] the buffer is [6, 6] and becomes [0, 6].
// cause: haveNoReadsAfterWriteExceptSameIndex
// releases: 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/140259
// source: report
func.func @f(%x: i32, %m: memref<2xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %t = memref.alloca() : memref<2xi32>
  memref.copy %m, %t : memref<2xi32> to memref<2xi32>
  scf.parallel (%i) = (%c0) to (%c2) step (%c1) {
    memref.store %x, %t[%i] : memref<2xi32>
  }
  scf.parallel (%i) = (%c0) to (%c2) step (%c1) {
    %j = arith.subi %c1, %i : index
    %v = vector.load %t[%j] : memref<2xi32>, vector<1xi32>
    vector.store %v, %m[%i] : memref<2xi32>, vector<1xi32>
  }
  return
}
