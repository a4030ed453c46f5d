// kind: miscompile
// pipeline: func.func(affine-loop-coalescing)
// rule: affine-loop-coalescing
// signature: scf.for-affine_loop_coalescing-9c8e
// shares: affine-loop-coalescing-outer-value-captured.mlir
// op: scf.for
// fault: The product of the trip counts wraps in the type of the counters, so 144 stores become none.
// cause: getProductOfIntsOrIndexes
// releases: 16? 19 21 22
// confirmed: mlir-runner on both sides
// input: ordinary
// report: no report found
// source: reading
func.func @f(%m: memref<i32>, %x: i32) {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %c12 = arith.constant 12 : i8
  scf.for %i = %c0 to %c12 step %c1 : i8 {
    scf.for %j = %c0 to %c12 step %c1 : i8 {
      memref.store %x, %m[] : memref<i32>
    }
  }
  return
}
