// kind: miscompile
// pipeline: func.func(affine-loop-normalize)
// rule: affine-loop-normalize
// signature: affine.for-affine_loop_normalize-c6b8
// op: affine.for
// fault: The distance between the bounds overflows, so a loop of two trips gets the bound -2; the result is y and becomes x.
// cause: normalizeAffineFor
// releases: 16 19 21 22
// confirmed: mlir-runner on both sides, with x = 1 and y = 2
// input: degenerate
// report: no report found
// source: campaign
func.func @f(%x: i32, %y: i32) -> i32 {
  %r = affine.for %i = -4611686018427387904 to 4611686018427387904 step 4611686018427387904 iter_args(%a = %x) -> i32 {
    affine.yield %y : i32
  }
  return %r : i32
}
