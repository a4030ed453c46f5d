// kind: invalid
// rule: BroadcastForwardSingleOperandPattern
// signature: shape.broadcast-BroadcastForwardSingleOperandPattern-dba7
// fault: A broadcast of one shape becomes a tensor.cast even if the two static ranks differ.
// cause: BroadcastForwardSingleOperandPattern
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: degenerate
// report: no report found
// source: campaign
func.func @f(%a: tensor<2xindex>) -> tensor<3xindex> {
  %r = shape.broadcast %a : tensor<2xindex> -> tensor<3xindex>
  return %r : tensor<3xindex>
}
