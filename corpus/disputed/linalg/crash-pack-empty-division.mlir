// kind: crash
// rule: FoldTensorCastPackOp
// signature: linalg.pack-FoldTensorCastPackOp-787f
// fault: Once a cast is absorbed into an empty pack with a dynamic tile, the verifier divides by the number of tiles, which is zero.
// cause: PackOp::requirePaddingValue, reached through FoldTensorCastPackOp
// releases: 16? 19? 21 22
// confirmed: mlir-opt -canonicalize crashes
// report: no report found
// source: campaign
// disputed: The fault is real, but it is the verifier's, which crashes on such a pack without any rewrite.
func.func @tile(%t: tensor<0xi32>, %size: index, %out: tensor<0x?xi32>) -> tensor<0x?xi32> {
  %loose = tensor.cast %t : tensor<0xi32> to tensor<?xi32>
  %r = linalg.pack %loose inner_dims_pos = [0] inner_tiles = [%size] into %out : tensor<?xi32> -> tensor<0x?xi32>
  return %r : tensor<0x?xi32>
}
