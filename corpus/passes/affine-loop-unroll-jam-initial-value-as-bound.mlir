// kind: miscompile
// pipeline: func.func(affine-loop-unroll-jam{unroll-jam-factor=2})
// rule: affine-loop-unroll-jam
// signature: affine.for-affine_loop_unroll_jam-8b9e
// also: affine.for-affine_loop_unroll-8e39
// op: affine.for
// fault: The cleanup loop gets the result of the main loop for every operand that equals an initial value, even a bound; for n = 1 the result is 7 and becomes 5.
// cause: generateCleanupLoopForUnroll
// releases: 16 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%n: index) -> index {
  %r = affine.for %i = 0 to affine_map<()[s0] -> (3 floordiv s0)>()[%n] iter_args(%a = %n) -> index {
    %bits = affine.apply affine_map<(d0) -> (d0 + 4)>(%i)
    %b = arith.ori %a, %bits : index
    affine.yield %b : index
  }
  return %r : index
}
