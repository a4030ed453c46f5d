// kind: miscompile
// rule: ConditionallySpeculatable
// signature: arith.floordivsi-ConditionallySpeculatable-7a94
// also: arith.floordivsi-loop_invariant_code_motion-fd50 arith.floordivsi-loop_invariant_code_motion-f152
// misleads: loop-invariant-code-motion
// fault: It is speculatable, but undefined for a divisor of zero.
// cause: its traits in ArithOps.td
// confirmed: documentation (ArithOps.td), and mlir-opt -loop-invariant-code-motion hoists it out of a loop of no trips
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%a: i8, %b: i8) {
  %0 = arith.floordivsi %a, %b : i8
  return
}
