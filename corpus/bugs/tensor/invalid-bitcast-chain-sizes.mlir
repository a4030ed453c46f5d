// kind: invalid
// rule: ChainedTensorBitcast
// signature: tensor.bitcast-ChainedTensorBitcast-2dd4
// fault: Two bitcasts are merged even if their static ends have different sizes, so undefined IR becomes invalid.
// cause: ChainedTensorBitcast
// releases: 16? 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: degenerate
// report: no report found
// source: campaign
func.func @twice(%t: tensor<4xi32>) -> tensor<2xi32> {
  %real = tensor.bitcast %t : tensor<4xi32> to tensor<?xf32>
  %r = tensor.bitcast %real : tensor<?xf32> to tensor<2xi32>
  return %r : tensor<2xi32>
}
