// kind: miscompile
// pipeline: func.func(affine-loop-invariant-code-motion)
// rule: affine-loop-invariant-code-motion
// signature: affine.load-affine_loop_invariant_code_motion-47a6
// also: affine.load-affine_loop_invariant_code_motion-90ed
// op: affine.load
// fault: Only declared writes to the same value keep a load in its loop, not those of a call or through a view; for m = 1 the cell is 4 and becomes 2.
// cause: isOpLoopInvariant, in its search for writes
// releases: 16 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: no report found
// source: reading
func.func private @put(%m: memref<i32>, %x: i32) {
  memref.store %x, %m[] : memref<i32>
  return
}
func.func @f(%m: memref<i32>) {
  affine.for %i = 0 to 2 {
    %v = affine.load %m[] : memref<i32>
    %w = arith.addi %v, %v : i32
    func.call @put(%m, %w) : (memref<i32>, i32) -> ()
  }
  return
}
