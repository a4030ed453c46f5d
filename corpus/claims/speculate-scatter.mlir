// kind: miscompile
// rule: ConditionallySpeculatable
// signature: tensor.scatter-ConditionallySpeculatable-4bc1
// also: tensor.scatter-loop_invariant_code_motion-b782
// misleads: loop-invariant-code-motion
// fault: It is speculatable, but undefined for an index out of bounds.
// cause: its traits in TensorOps.td
// confirmed: documentation (TensorOps.td), and mlir-opt -loop-invariant-code-motion hoists it out of a loop of no trips
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%t: tensor<1xi8>, %i: tensor<1xindex>) {
  %0 = tensor.scatter %t into %t[%i] scatter_dims([0]) unique : (tensor<1xi8>, tensor<1xi8>, tensor<1xindex>) -> tensor<1xi8>
  return
}
