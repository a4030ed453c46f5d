// kind: invalid
// pipeline: func.func(affine-loop-coalescing)
// rule: affine-loop-coalescing
// signature: affine.for-affine_loop_coalescing-3d93
// shares: affine-loop-coalescing-carried-values.mlir
// op: affine.for
// fault: A bound that depends on an enclosing counter is used as a symbol.
// cause: coalesceLoops (affine), in the operands of its maps
// releases: 16 19 21 22
// confirmed: mlir-opt fails to verify its output
// input: ordinary
// report: no report found
// source: reading
func.func @f(%m: memref<index>) {
  affine.for %k = 1 to 3 {
    affine.for %i = 0 to affine_map<(d0) -> (d0)>(%k) {
      affine.for %j = 0 to affine_map<(d0) -> (d0)>(%k) {
        affine.store %j, %m[] : memref<index>
      }
    }
  }
  return
}
