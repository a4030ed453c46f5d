// kind: invalid
// rule: pattern#0
// signature: linalg.unpack-pattern_0-4924
// also: linalg.unpack-pattern_0-56c1
// fault: A slice of an unpack is merged into it even if it cuts a dimension that is not tiled.
// cause: UnPackOp::canFoldSliceOp
// releases: 16? 19? 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/181840
// source: campaign
func.func @first_row(%t: tensor<2x1x4xi32>, %out: tensor<2x4xi32>) -> tensor<1x4xi32> {
  %plain = linalg.unpack %t inner_dims_pos = [1] inner_tiles = [4] into %out : tensor<2x1x4xi32> -> tensor<2x4xi32>
  %r = tensor.extract_slice %plain[0, 0] [1, 4] [1, 1] : tensor<2x4xi32> to tensor<1x4xi32>
  return %r : tensor<1x4xi32>
}
