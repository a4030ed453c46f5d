// kind: miscompile
// rule: ConditionallySpeculatable
// signature: tensor.dim-ConditionallySpeculatable-aadf
// also: tensor.dim-loop_invariant_code_motion-bfa0
// misleads: loop-invariant-code-motion
// fault: It is speculatable, but undefined for a negative dimension.
// cause: tensor::DimOp::getSpeculatability
// confirmed: documentation (TensorOps.td), and mlir-opt -loop-invariant-code-motion hoists it out of a loop of no trips
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%x: tensor<1xi8>) {
  %i = arith.constant -1 : index
  %0 = tensor.dim %x, %i : tensor<1xi8>
  return
}
