// kind: miscompile
// pipeline: func.func(affine-loop-coalescing)
// rule: affine-loop-coalescing
// signature: scf.for-affine_loop_coalescing-9c8e
// op: scf.for
// former: scf.for-affine_loop_coalescing-d86f
// fault: The outer loop's carried value is merged with the inner one's, though the body reads both; for x = 1 the result is 9 and becomes 16.
// cause: coalescePerfectlyNestedSCFForLoops
// releases: 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/216289
// source: report
func.func @f(%x: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %r = scf.for %i = %c0 to %c2 step %c1 iter_args(%outer = %x) -> i32 {
    %row = scf.for %j = %c0 to %c2 step %c1 iter_args(%inner = %outer) -> i32 {
      %s = arith.addi %outer, %inner : i32
      scf.yield %s : i32
    }
    scf.yield %row : i32
  }
  return %r : i32
}
