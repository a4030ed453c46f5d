// kind: crash
// pipeline: func.func(affine-loop-coalescing)
// rule: affine-loop-coalescing
// signature: affine.for-affine_loop_coalescing-3d93
// op: affine.for
// fault: Affine loops with carried values are merged as if they had none, and the inner one is erased while its result has a use.
// cause: coalesceLoops (affine)
// releases: 16 19 21 22
// confirmed: mlir-opt fails to verify its output, in which the yield has no valid operand
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/216494
// source: campaign
func.func @f(%x: i32) -> i32 {
  %r = affine.for %i = 0 to 2 iter_args(%a = %x) -> i32 {
    %row = affine.for %j = 0 to 2 iter_args(%b = %x) -> i32 {
      %s = arith.addi %b, %b : i32
      affine.yield %s : i32
    }
    affine.yield %row : i32
  }
  return %r : i32
}
