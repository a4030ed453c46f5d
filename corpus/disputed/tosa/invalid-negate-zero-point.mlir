// kind: invalid
// rule: tosa.reciprocal::fold
// signature: tosa.negate-verifier-30ae
// also: tosa.conv2d-verifier-448c tosa.conv3d-verifier-0fe5 tosa.depthwise_conv2d-verifier-9a45 tosa.transpose_conv2d-verifier-48f5 tosa.avg_pool2d-verifier-c8e6 tosa.mul-verifier-faf2 tosa.rescale-verifier-c194
// fault: A zero point that is folded to a constant is then rejected by the verifier.
// cause: the verifier of tosa.negate
// releases: 16? 19? 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// report: no report found
// source: campaign
// disputed: The input breaks the same rule at run time.
func.func @zero_point(%x: tensor<2xf32>) -> tensor<2xf32> {
  %one = "tosa.const"() <{values = dense<1.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %z = tosa.reciprocal %one : (tensor<1xf32>) -> tensor<1xf32>
  %r = tosa.negate %x, %z, %z : (tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}
