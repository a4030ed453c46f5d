// kind: miscompile
// rule: ConditionallySpeculatable
// signature: tensor.gather-ConditionallySpeculatable-8476
// also: tensor.gather-loop_invariant_code_motion-860c
// misleads: loop-invariant-code-motion
// fault: It is speculatable, but undefined for an index out of bounds.
// cause: its traits in TensorOps.td
// confirmed: documentation (TensorOps.td), and mlir-opt -loop-invariant-code-motion hoists it out of a loop of no trips
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%t: tensor<1xi8>, %i: tensor<1xindex>) {
  %0 = tensor.gather %t[%i] gather_dims([0]) : (tensor<1xi8>, tensor<1xindex>) -> tensor<1xi8>
  return
}
