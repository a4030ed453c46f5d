// kind: miscompile
// pipeline: func.func(affine-loop-unroll{unroll-factor=3 cleanup-unroll=true})
// rule: affine-loop-unroll
// signature: affine.for-affine_loop_unroll-e79b
// op: affine.for
// fault: A yielded counter or carried value is not remapped from one copy of the body to the next; for x = 1 and y = 2 the first result is 3 and becomes 2.
// cause: generateUnrolledLoop
// releases: 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%x: i32, %y: i32) -> (i32, i32) {
  %r:2 = affine.for %i = 0 to 2 iter_args(%a = %x, %b = %y) -> (i32, i32) {
    %s = arith.addi %a, %b : i32
    affine.yield %b, %s : i32, i32
  }
  return %r#0, %r#1 : i32, i32
}
