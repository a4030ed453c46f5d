// kind: miscompile
// pipeline: scf-parallel-loop-fusion
// rule: scf-parallel-loop-fusion
// signature: scf.parallel-scf_parallel_loop_fusion-4337
// shares: scf-parallel-loop-fusion-two-writes.mlir
// op: scf.parallel
// fault: Equal indices are taken to mean the same iteration, even if they do not depend on it; for x = 5 the result is 10 and becomes 5.
// cause: haveNoReadsAfterWriteExceptSameIndex, in its test of the indices
// releases: 16? 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: no report found
// source: reading
func.func @f(%x: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %zero = arith.constant 0 : i32
  %cell = memref.alloca() : memref<i32>
  memref.store %zero, %cell[] : memref<i32>
  scf.parallel (%i) = (%c0) to (%c2) step (%c1) {
    %last = arith.cmpi eq, %i, %c1 : index
    scf.if %last {
      memref.store %x, %cell[] : memref<i32>
    }
  }
  %r = scf.parallel (%i) = (%c0) to (%c2) step (%c1) init (%zero) -> i32 {
    %v = memref.load %cell[] : memref<i32>
    scf.reduce(%v : i32) {
    ^bb0(%a: i32, %b: i32):
      %s = arith.addi %a, %b : i32
      scf.reduce.return %s : i32
    }
  }
  return %r : i32
}
