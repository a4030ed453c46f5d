// kind: invalid
// rule: tosa.negate::fold
// signature: tosa.negate-fold-7e97
// fault: Two negations are replaced by their input, although its type is not the result's.
// cause: tosa::NegateOp::fold
// releases: 16? 19? 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @negate_twice(%x: tensor<2xi32>) -> tensor<?xi32> {
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %a = tosa.negate %x, %z, %z : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xi32>
  %r = tosa.negate %a, %z, %z : (tensor<?xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}
