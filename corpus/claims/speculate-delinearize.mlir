// kind: miscompile
// rule: ConditionallySpeculatable
// signature: affine.delinearize_index-ConditionallySpeculatable-c5ae
// also: affine.delinearize_index-loop_invariant_code_motion-119c
// misleads: loop-invariant-code-motion
// fault: It is speculatable, but undefined for a basis that is not positive.
// cause: its traits in AffineOps.td
// confirmed: documentation (AffineOps.td), and mlir-opt -loop-invariant-code-motion hoists it out of a loop of no trips
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%x: index, %b: index) {
  %0:2 = affine.delinearize_index %x into (%b) : index, index
  return
}
