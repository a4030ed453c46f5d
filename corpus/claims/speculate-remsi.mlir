// kind: miscompile
// rule: ConditionallySpeculatable
// signature: arith.remsi-ConditionallySpeculatable-f1f4
// also: arith.remsi-loop_invariant_code_motion-6baf
// misleads: loop-invariant-code-motion
// fault: It is speculatable, but undefined for a divisor of zero.
// cause: its traits in ArithOps.td
// confirmed: documentation (ArithOps.td), and mlir-opt -loop-invariant-code-motion hoists it out of a loop of no trips
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/188263
// source: campaign
func.func @f(%a: i8, %b: i8) {
  %0 = arith.remsi %a, %b : i8
  return
}
