// kind: miscompile
// pipeline: func.func(affine-loop-coalescing)
// rule: affine-loop-coalescing
// signature: scf.for-affine_loop_coalescing-9c8e
// shares: affine-loop-coalescing-outer-value-captured.mlir
// op: scf.for
// fault: The negative trip counts of two empty scf.for loops are multiplied; for from = 3 no store runs, and then one does.
// cause: emitNormalizedLoopBounds
// releases: 16? 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: no report found
// source: reading
func.func @f(%m: memref<i32>, %x: i32, %from: i32) {
  %c1 = arith.constant 1 : i32
  %c2 = arith.constant 2 : i32
  scf.for %i = %from to %c2 step %c1 : i32 {
    scf.for %j = %from to %c2 step %c1 : i32 {
      memref.store %x, %m[] : memref<i32>
    }
  }
  return
}
