// kind: invalid
// rule: CanonicalizeCastExtentTensorOperandsPattern
// signature: shape-CanonicalizeCastExtentTensorOperandsPattern-3349
// fault: A cast to an extent tensor is looked through even if its source is unranked.
// cause: CanonicalizeCastExtentTensorOperandsPattern
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%a: tensor<*xindex>, %b: tensor<?xindex>) -> !shape.witness {
  %ranked = tensor.cast %a : tensor<*xindex> to tensor<?xindex>
  %r = shape.cstr_broadcastable %ranked, %b : tensor<?xindex>, tensor<?xindex>
  return %r : !shape.witness
}
