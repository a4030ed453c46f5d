// kind: miscompile
// pipeline: func.func(affine-loop-tile{tile-size=2})
// rule: affine-loop-tile
// signature: affine.for-affine_loop_tile-74e8
// also: affine.for-affine_loop_tile-f203
// op: affine.for
// former: affine.for-affine_loop_tile-55e2
// fault: A nest with the dependence distance (1, -1) is tiled; for m[i][j] = 10i + j the element [2][1] is 3 and becomes 12.
// cause: isTilingValid, in its test for a negative component
// releases: 16 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/196972
// source: report
func.func @f(%m: memref<3x5xi32>) {
  affine.for %i = 1 to 3 {
    affine.for %j = 0 to 4 {
      %up = affine.load %m[%i - 1, %j + 1] : memref<3x5xi32>
      affine.store %up, %m[%i, %j] : memref<3x5xi32>
    }
  }
  return
}
