// kind: miscompile
// rule: ConditionallySpeculatable
// signature: shape.size_to_index-ConditionallySpeculatable-f8c5
// also: shape.size_to_index-loop_invariant_code_motion-a702
// misleads: loop-invariant-code-motion
// fault: It is speculatable, but undefined for an invalid size.
// cause: its traits in ShapeOps.td
// confirmed: documentation (ShapeOps.td), and mlir-opt -loop-invariant-code-motion hoists it out of a loop of no trips
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%s: !shape.size) {
  %0 = shape.size_to_index %s : !shape.size
  return
}
