// kind: miscompile
// pipeline: func.func(affine-loop-coalescing)
// rule: affine-loop-coalescing
// signature: affine.for-affine_loop_coalescing-fc22
// op: affine.for
// fault: The bounds of two affine loops are multiplied even if they are negative; for rows = columns = -1 no store runs, and then one does.
// cause: coalesceLoops (affine), in the product of the bounds
// releases: 16 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: degenerate
// report: no report found
// source: reading
func.func @f(%m: memref<i32>, %x: i32, %rows: index, %columns: index) {
  affine.for %i = 0 to %rows {
    affine.for %j = 0 to %columns {
      affine.store %x, %m[] : memref<i32>
    }
  }
  return
}
