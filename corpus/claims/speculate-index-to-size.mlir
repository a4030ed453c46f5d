// kind: miscompile
// rule: ConditionallySpeculatable
// signature: shape.index_to_size-ConditionallySpeculatable-3cec
// also: shape.index_to_size-loop_invariant_code_motion-cf01
// misleads: loop-invariant-code-motion
// fault: It is speculatable, but undefined for a negative index.
// cause: its traits in ShapeOps.td
// confirmed: documentation (ShapeOps.td), and mlir-opt -loop-invariant-code-motion hoists it out of a loop of no trips
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%i: index) {
  %0 = shape.index_to_size %i
  return
}
