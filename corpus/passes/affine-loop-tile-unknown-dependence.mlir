// kind: miscompile
// pipeline: func.func(affine-loop-tile{tile-size=2})
// rule: affine-loop-tile
// signature: affine.for-affine_loop_tile-2b3d
// also: affine.for-affine_loop_tile-6ed2
// op: affine.for
// former: affine.for-affine_loop_tile-55e2
// fault: A failed dependence test counts as no dependence; for k = 1 and m[i][j] = 10i + j the element [2][1] is 3 and becomes 12.
// cause: isTilingValid, which skips a pair that cannot be analysed
// releases: 16 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/210585
// source: report
func.func @f(%m: memref<3x5xi32>, %k: index) {
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 4 {
      %up = affine.load %m[%i, %j + symbol(%k) * symbol(%k)] : memref<3x5xi32>
      affine.store %up, %m[%i + symbol(%k) * symbol(%k), %j] : memref<3x5xi32>
    }
  }
  return
}
