// kind: miscompile
// rule: tosa.add::fold
// signature: tosa.add-fold-1b7a
// fault: Adding +0.0 is folded away, which keeps the sign of -0.0.
// cause: tosa::AddOp::fold
// releases: 16? 19? 21? 22
// confirmed: documentation, in the TOSA specification
// report: no report found
// source: campaign
// disputed: The specification's test of accuracy accepts a zero of either sign.
func.func @f(%x: tensor<1xf32>) -> tensor<1xf32> {
  %k = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.add %x, %k : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
  return %r : tensor<1xf32>
}
