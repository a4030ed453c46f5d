// kind: invalid
// pipeline: func.func(affine-loop-coalescing)
// rule: affine-loop-coalescing
// signature: scf.for-affine_loop_coalescing-1a72
// shares: affine-loop-coalescing-empty-inner-loop.mlir
// op: scf.for
// fault: Loops over index and i32 are merged, with an affine.apply on both bounds.
// cause: coalescePerfectlyNestedSCFForLoops, which does not compare the types
// releases: 16? 19 21 22
// confirmed: mlir-opt fails to verify its output
// input: ordinary
// report: no report found
// source: reading
func.func @f(%m: memref<i32>, %n: index, %k: i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  scf.for %i = %c0 to %n step %c1 {
    scf.for %j = %zero to %k step %one : i32 {
      memref.store %j, %m[] : memref<i32>
    }
  }
  return
}
