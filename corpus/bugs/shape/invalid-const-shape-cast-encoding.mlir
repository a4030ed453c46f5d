// kind: invalid
// rule: TensorCastConstShape
// signature: tensor.cast-TensorCastConstShape-c6ec
// fault: A cast of a constant shape is replaced by a const_shape of the cast type, which may not have an encoding.
// cause: TensorCastConstShape
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @extents() -> tensor<1xindex, "packed"> {
  %s = shape.const_shape [4] : tensor<1xindex>
  %r = tensor.cast %s : tensor<1xindex> to tensor<1xindex, "packed">
  return %r : tensor<1xindex, "packed">
}
