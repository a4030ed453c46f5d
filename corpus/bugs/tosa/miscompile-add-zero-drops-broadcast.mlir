// kind: miscompile
// rule: tosa.add::fold
// signature: tosa.add-fold-5f4c
// fault: Adding zeros is folded away although they broadcast the other operand.
// cause: tosa::AddOp::fold
// releases: 16? 19? 21? 22
// confirmed: documentation, in the TOSA specification
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/181114
// source: campaign
func.func @f(%x: tensor<?xi32>) -> tensor<?xi32> {
  %k = "tosa.const"() <{values = dense<0> : tensor<3xi32>}> : () -> tensor<3xi32>
  %r = tosa.add %x, %k : (tensor<?xi32>, tensor<3xi32>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}
