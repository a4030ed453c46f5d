// kind: invalid
// rule: FoldTensorCastProducerOp
// signature: linalg-FoldTensorCastProducerOp-b194
// also: bufferization-FoldTensorCastProducerOp-7b56 linalg-FoldTensorCastProducerOp-f427
// fault: A cast is absorbed into any destination-style op without asking whether its verifier accepts the static sizes: here an empty output, elsewhere the exact match that transpose and broadcast need.
// cause: FoldTensorCastProducerOp
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: degenerate
// report: no report found
// source: campaign
func.func @filter(%signal: tensor<1xi32>, %taps: tensor<1xi32>, %none: tensor<0xi32>) -> tensor<?xi32> {
  %out = tensor.cast %none : tensor<0xi32> to tensor<?xi32>
  %r = linalg.conv_1d ins(%signal, %taps : tensor<1xi32>, tensor<1xi32>) outs(%out : tensor<?xi32>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}
