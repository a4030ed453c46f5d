// kind: miscompile
// rule: ConditionallySpeculatable
// signature: tensor.extract-ConditionallySpeculatable-6e5b
// misleads: loop-invariant-code-motion
// fault: It is speculatable, and by our reading undefined for an index out of bounds.
// cause: its traits in TensorOps.td
// confirmed: mlir-opt -loop-invariant-code-motion hoists it out of a loop of no trips
// input: ordinary
// report: no report found
// disputed: The description does not say what an index out of bounds does.
// source: campaign
func.func @f(%t: tensor<1xi8>, %i: index) {
  %0 = tensor.extract %t[%i] : tensor<1xi8>
  return
}
