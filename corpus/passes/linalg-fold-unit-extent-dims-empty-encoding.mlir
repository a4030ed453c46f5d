// kind: encoding
// pipeline: linalg-fold-unit-extent-dims
// rule: linalg-fold-unit-extent-dims
// signature: tensor.expand_shape-linalg_fold_unit_extent_dims-7a47
// also: tensor.insert_slice-linalg_fold_unit_extent_dims-c146
// pattern: FoldEmptyTensorWithReshapeOp
// op: tensor.expand_shape
// fault: The reshape of a tensor.empty becomes one without the encoding, and a cast that adds it back.
// cause: FoldEmptyTensorWithReshapeOp
// releases: 16? 19 21 22
// confirmed: mlir-opt builds that cast
// input: ordinary
// report: no report found
// source: campaign
func.func @f() -> tensor<3x2xi8, "packed"> {
  %e = tensor.empty() : tensor<6xi8, "packed">
  %r = tensor.expand_shape %e [[0, 1]] output_shape [3, 2] : tensor<6xi8, "packed"> into tensor<3x2xi8, "packed">
  return %r : tensor<3x2xi8, "packed">
}
