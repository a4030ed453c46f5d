// kind: crash
// rule: shape.broadcast::fold
// signature: shape.broadcast-fold-b99a
// also: shape.any-fold-58a1 shape.concat-fold-2409 shape.cstr_broadcastable-fold-07a5 shape.num_elements-fold-5018 shape.split_at-fold-3017 shape.to_extent_tensor-fold-e19e shape.from_extents-fold-8d62 shape.assuming_all-fold-3859
// fault: The folders of shape cast any constant operand to the kind of attribute that they expect, also poison and resources.
// cause: shape::BroadcastOp::fold and its siblings
// releases: 16? 19 21 22
// confirmed: mlir-opt -canonicalize crashes
// input: degenerate
// report: https://github.com/llvm/llvm-project/issues/179679
// source: campaign
func.func @join_shapes() -> tensor<2xindex> {
  %s = shape.const_shape [4, 6] : tensor<2xindex>
  %p = ub.poison : tensor<2xindex>
  %r = shape.broadcast %p, %s : tensor<2xindex>, tensor<2xindex> -> tensor<2xindex>
  return %r : tensor<2xindex>
}
