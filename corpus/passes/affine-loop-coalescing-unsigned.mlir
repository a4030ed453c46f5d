// kind: miscompile
// pipeline: func.func(affine-loop-coalescing)
// rule: affine-loop-coalescing
// signature: scf.for-affine_loop_coalescing-9c8e
// shares: affine-loop-coalescing-outer-value-captured.mlir
// op: scf.for
// fault: The trip count of an unsigned loop is computed by a signed division; the cell is 100 and becomes 0.
// cause: emitNormalizedLoopBounds, in its division
// releases: 16? 19? 21? 22
// confirmed: mlir-runner on both sides
// input: ordinary
// report: no report found
// source: reading
func.func @f(%m: memref<i8>) {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %c100 = arith.constant 100 : i8
  %c200 = arith.constant 200 : i8
  scf.for unsigned %i = %c0 to %c1 step %c1 : i8 {
    scf.for unsigned %j = %c0 to %c200 step %c100 : i8 {
      memref.store %j, %m[] : memref<i8>
    }
  }
  return
}
