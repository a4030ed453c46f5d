// kind: miscompile
// pipeline: func.func(affine-loop-invariant-code-motion)
// rule: affine-loop-invariant-code-motion
// signature: affine_loop_invariant_code_motion-8fff
// also: arith.remui-affine_loop_invariant_code_motion-1933 memref.dim-affine_loop_invariant_code_motion-7ac0 tensor.generate-affine_loop_invariant_code_motion-3e69 affine.delinearize_index-affine_loop_invariant_code_motion-0af6 memref.subview-affine_loop_invariant_code_motion-d8c1 tensor.dim-affine_loop_invariant_code_motion-202c memref.expand_shape-affine_loop_invariant_code_motion-fd69 arith.remsi-affine_loop_invariant_code_motion-b4f7 arith.floordivsi-affine_loop_invariant_code_motion-e25e memref.subview-affine_loop_invariant_code_motion-26cb
// op: affine.store
// former: affine.for-affine_loop_invariant_code_motion-df4f
// fault: A store is hoisted out of a loop that may not run; for n = 0, old = 1 and new = 2 the result is 1 and becomes 2.
// cause: LoopInvariantCodeMotion::runOnAffineForOp, which never asks whether the loop runs
// releases: 16 19 21 22
// confirmed: mlir-runner on both sides, with those values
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
