// kind: invalid
// pipeline: func.func(affine-loop-fusion)
// rule: affine-loop-fusion
// signature: affine.for-affine_loop_fusion-24ef
// shares: affine-loop-fusion-sibling-with-result.mlir
// op: affine.for
// fault: Loops are interchanged although the inner bound uses the outer counter.
// cause: sinkSequentialLoops
// releases: 16 19 21 22
// confirmed: mlir-opt fails to verify its output
// input: ordinary
// report: no report found
// source: reading
func.func @f(%m: memref<3x3xi32>, %x: i32) {
  affine.for %k = 0 to 1 {
  }
  affine.for %i = 0 to 3 {
    affine.for %j = 0 to affine_map<(d0) -> (d0)>(%i) {
      affine.store %x, %m[0, %j] : memref<3x3xi32>
    }
  }
  return
}
