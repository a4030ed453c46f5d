// kind: crash
// rule: FoldConsecutiveConstantPadding
// signature: tensor.pad-FoldConsecutiveConstantPadding-f9ab
// also: tensor.pad-FoldFillWithPad-a88a tensor.insert_slice-FoldInsertPadIntoFill-7fac tensor.insert_slice-FoldInsertPadIntoFill-0048 vector.transfer_read-fold_tensor_subset_ops-5a14 affine.store-affine_fold_memref_alias_ops-17e7 tensor.insert_slice-fold_tensor_subset_ops-3dc2 tensor.dim-resolve_ranked_shaped_type_result_dims-ec55 tensor.dim-resolve_shaped_type_result_dims-67f4 tensor.pad-reify_result_shapes-9250 tensor.pad-FoldFillWithPad-041a tensor.pad-linalg_fold_unit_extent_dims-659d tensor.expand_shape-linalg_fuse_elementwise_ops-dd03 memref.store-fold_memref_alias_ops-f579 tensor.insert_slice-fold_tensor_subset_ops-cb14 memref.load-fold_memref_alias_ops-7297 vector.transfer_read-fold_memref_alias_ops-da6d
// fault: A poison amount of padding is cast to an integer attribute, and whatever lies in memory there goes into an affine map.
// cause: foldAttributesIntoMap
// releases: 16? 21 22
// confirmed: mlir-opt -canonicalize puts an arbitrary number in the place of the poison
// input: degenerate
// report: no report found
// source: campaign
func.func @f(%t: tensor<1xi8>, %x: i8) -> tensor<?xi8> {
  %poison = ub.poison : index
  %inner = tensor.pad %t low[0] high[1] {
  ^bb0(%i: index):
    tensor.yield %x : i8
  } : tensor<1xi8> to tensor<2xi8>
  %r = tensor.pad %inner low[0] high[%poison] {
  ^bb0(%i: index):
    tensor.yield %x : i8
  } : tensor<2xi8> to tensor<?xi8>
  return %r : tensor<?xi8>
}
