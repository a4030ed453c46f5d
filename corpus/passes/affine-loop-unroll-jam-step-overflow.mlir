// kind: invalid
// pipeline: func.func(affine-loop-unroll-jam{unroll-jam-factor=2})
// rule: affine-loop-unroll-jam
// signature: affine.for-printer-6739
// op: affine.for
// fault: The step is multiplied by the factor without a test for overflow, and becomes negative.
// cause: loopUnrollJamByFactor
// releases: 16 19 21 22
// confirmed: mlir-opt prints what mlir-opt cannot parse
// input: degenerate
// report: no report found
// source: campaign
func.func @f() {
  affine.for %arg0 = -9223372036854775807 to 0 step 4611686018427387904 {
    %c0_i8 = arith.constant 0 : i8
  }
  return
}
