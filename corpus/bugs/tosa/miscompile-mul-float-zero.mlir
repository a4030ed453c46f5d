// kind: miscompile
// rule: tosa.mul::fold
// signature: tosa.mul-fold-4860
// fault: A float times zero is folded to that zero, also where it is NaN, infinite or negative.
// cause: tosa::MulOp::fold
// releases: 16? 19? 21? 22
// confirmed: documentation, in the TOSA specification
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%x: tensor<1xf32>) -> tensor<1xf32> {
  %k = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %s = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %x, %k, %s : (tensor<1xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<1xf32>
  return %r : tensor<1xf32>
}
