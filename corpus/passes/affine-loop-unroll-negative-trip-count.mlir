// kind: miscompile
// pipeline: func.func(affine-loop-unroll{unroll-factor=2})
// rule: affine-loop-unroll
// signature: affine.for-affine_loop_unroll-749a
// also: affine.for-affine_loop_unroll-a884
// op: affine.for
// fault: The cleanup loop starts at the trip count rounded down, even if that is negative; for n = -1 no store runs, and then one does.
// cause: getCleanupLoopLowerBound
// releases: 16 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%m: memref<i32>, %x: i32, %n: index) {
  affine.for %i = 0 to %n {
    affine.store %x, %m[] : memref<i32>
  }
  return
}
