// kind: miscompile
// rule: tosa.sub::fold
// signature: tosa.sub-fold-2879
// fault: Subtracting zeros is folded away although they broadcast the other operand.
// cause: tosa::SubOp::fold
// releases: 16? 19? 21? 22
// confirmed: documentation, in the TOSA specification
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%x: tensor<?xi32>) -> tensor<?xi32> {
  %k = "tosa.const"() <{values = dense<0> : tensor<3xi32>}> : () -> tensor<3xi32>
  %r = tosa.sub %x, %k : (tensor<?xi32>, tensor<3xi32>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}
