// kind: invalid
// pipeline: linalg-fold-unit-extent-dims
// rule: linalg-fold-unit-extent-dims
// signature: tensor.concat-linalg_fold_unit_extent_dims-2f5e
// pattern: FoldConcatsOfEmpty
// op: tensor.concat
// fault: A concat of empty tensors becomes one `tensor.empty` without their encoding.
// cause: FoldConcatsOfEmpty::matchAndRewrite
// releases: 16? 19 21 22
// confirmed: mlir-opt fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @f() -> tensor<2xindex, "tiled"> {
  %0 = tensor.empty() : tensor<1xindex, "tiled">
  %concat = tensor.concat dim(0) %0, %0 : (tensor<1xindex, "tiled">, tensor<1xindex, "tiled">) -> tensor<2xindex, "tiled">
  return %concat : tensor<2xindex, "tiled">
}
