// kind: miscompile
// pipeline: func.func(affine-loop-tile{tile-size=2})
// rule: affine-loop-tile
// signature: affine.for-affine_loop_tile-a11d
// also: affine.for-affine_loop_tile-01be affine.for-affine_loop_tile-c975 affine.for-affine_loop_tile-7218 affine.for-affine_loop_tile-efbb affine.for-affine_loop_tile-f888 affine.for-affine_loop_tile-1493
// op: affine.for
// fault: Only affine accesses count as dependences, not other stores, loads or calls; for x = 1 and y = 2 the first element is 2 and becomes 1.
// cause: isTilingValid, which gathers only affine accesses
// releases: 16 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%m: memref<3xi32>, %x: i32, %y: i32) {
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 3 {
      memref.store %y, %m[%j] : memref<3xi32>
      affine.store %x, %m[%i] : memref<3xi32>
    }
  }
  return
}
