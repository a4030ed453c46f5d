// kind: invalid
// rule: RemoveEmptyShapeOperandsPattern
// signature: shape-RemoveEmptyShapeOperandsPattern-4730
// fault: Empty shapes are dropped from a cstr_broadcastable as from a broadcast, which leaves one operand, or a const_shape for a witness.
// cause: RemoveEmptyShapeOperandsPattern
// releases: 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%a: tensor<0xindex>, %b: tensor<0xindex>) -> !shape.witness {
  %r = shape.cstr_broadcastable %a, %b : tensor<0xindex>, tensor<0xindex>
  return %r : !shape.witness
}
