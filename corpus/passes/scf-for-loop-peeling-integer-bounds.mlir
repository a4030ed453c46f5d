// kind: invalid
// pipeline: scf-for-loop-peeling
// rule: scf-for-loop-peeling
// signature: scf.for-scf_for_loop_peeling-b503
// also: scf.for-scf_for_loop_peeling-04da
// pattern: ForLoopPeelingPattern
// op: scf.for
// former: scf.for-scf_for_loop_peeling-3db1
// fault: The split point of a loop over i16 is computed by an affine.apply, which takes only index.
// cause: peelForLoop, in the type of its split point
// releases: 16? 19 21 22
// confirmed: mlir-opt fails to verify its output
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/216631
// source: report
func.func @f(%from: i16, %to: i16) -> i16 {
  %c5 = arith.constant 5 : i16
  %r = scf.for %i = %from to %to step %c5 iter_args(%last = %from) -> i16 : i16 {
    scf.yield %i : i16
  }
  return %r : i16
}
