// kind: miscompile
// rule: ConditionallySpeculatable
// signature: shape.dim-ConditionallySpeculatable-e3c4
// also: shape.dim-loop_invariant_code_motion-c2e4
// misleads: loop-invariant-code-motion
// fault: It is speculatable, but undefined for a dimension out of bounds if it gives an index.
// cause: its traits in ShapeOps.td
// confirmed: documentation (ShapeOps.td), and mlir-opt -loop-invariant-code-motion hoists it out of a loop of no trips
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%t: tensor<i8>, %i: index) {
  %0 = shape.dim %t, %i : tensor<i8>, index -> index
  return
}
