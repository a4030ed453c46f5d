// kind: miscompile
// rule: tosa.negate::fold
// signature: tosa.negate-fold-34cb
// fault: Two negations cancel, although each one saturates.
// cause: tosa::NegateOp::fold
// releases: 16? 19? 21? 22
// confirmed: documentation, in the TOSA specification
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%x: tensor<1xi8>) -> tensor<1xi8> {
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %a = tosa.negate %x, %z, %z : (tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1xi8>
  %r = tosa.negate %a, %z, %z : (tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1xi8>
  return %r : tensor<1xi8>
}
