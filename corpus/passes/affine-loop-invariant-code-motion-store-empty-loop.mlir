// kind: miscompile
// pipeline: func.func(affine-loop-invariant-code-motion)
// rule: affine-loop-invariant-code-motion
// signature: affine.store-affine_loop_invariant_code_motion-3898
// op: affine.store
// former: affine.for-affine_loop_invariant_code_motion-df4f
// fault: A store is hoisted out of a loop that may not run; for n = 0, old = 1 and new = 2 the result is 1 and becomes 2.
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/189165
// source: report
func.func @f(%old: i32, %new: i32, %n: index) -> i32 {
  %cell = memref.alloca() : memref<i32>
  affine.store %old, %cell[] : memref<i32>
  affine.for %i = 0 to %n {
    affine.store %new, %cell[] : memref<i32>
  }
  %r = affine.load %cell[] : memref<i32>
  return %r : i32
}
