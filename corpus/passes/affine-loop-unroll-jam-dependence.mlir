// kind: miscompile
// pipeline: func.func(affine-loop-unroll-jam{unroll-jam-factor=2})
// rule: affine-loop-unroll-jam
// signature: affine.for-affine_loop_unroll_jam-e006
// also: affine.for-affine_loop_unroll_jam-0821 affine.for-affine_loop_unroll_jam-8006 affine.for-affine_loop_unroll_jam-915a
// op: affine.for
// former: affine.for-affine_loop_unroll_jam-9eb0
// fault: Rows are jammed with no test of dependences; for m[i][j] = 10i + j the element [2][0] is 2 and becomes 11.
// cause: loopUnrollJamByFactor
// releases: 16 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/196554
// source: report
func.func @f(%m: memref<3x3xi32>) {
  affine.for %i = 0 to 2 {
    affine.for %j = 1 to 3 {
      %e = affine.load %m[%i, %j] : memref<3x3xi32>
      affine.store %e, %m[%i + 1, %j - 1] : memref<3x3xi32>
    }
  }
  return
}
