// kind: invalid
// rule: FoldTensorCastConsumerOp
// signature: tensor.cast-FoldTensorCastConsumerOp-8b87
// fault: A cast of a result is moved to the output without asking whether the op's verifier accepts the static size; here it contradicts the inputs, and transpose and broadcast reject even a true one.
// cause: FoldTensorCastConsumerOp
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @filter(%signal: tensor<4xi32>, %taps: tensor<2xi32>, %out: tensor<?xi32>) -> tensor<5xi32> {
  %sums = linalg.conv_1d ins(%signal, %taps : tensor<4xi32>, tensor<2xi32>) outs(%out : tensor<?xi32>) -> tensor<?xi32>
  %r = tensor.cast %sums : tensor<?xi32> to tensor<5xi32>
  return %r : tensor<5xi32>
}
