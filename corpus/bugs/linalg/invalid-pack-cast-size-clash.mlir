// kind: invalid
// rule: FoldTensorCastPackOp
// signature: linalg.pack-FoldTensorCastPackOp-f37d
// also: linalg.pack-FoldTensorCastPackOp-48eb linalg.unpack-FoldTensorCastUnPackOp-4158 linalg.pack-FoldTensorCastPackOp-f289
// fault: A cast is absorbed into pack or unpack even if the static size that it hid does not fit the tiles, so undefined IR becomes invalid.
// cause: FoldTensorCastPackOp and FoldTensorCastUnPackOp
// releases: 16? 19? 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: degenerate
// report: no report found
// source: campaign
func.func @tile(%t: tensor<3xi32>, %out: tensor<?x2xi32>) -> tensor<?x2xi32> {
  %loose = tensor.cast %t : tensor<3xi32> to tensor<?xi32>
  %r = linalg.pack %loose inner_dims_pos = [0] inner_tiles = [2] into %out : tensor<?xi32> -> tensor<?x2xi32>
  return %r : tensor<?x2xi32>
}
