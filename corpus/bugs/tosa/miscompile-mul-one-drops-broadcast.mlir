// kind: miscompile
// rule: tosa.mul::fold
// signature: tosa.mul-fold-714c
// fault: Multiplying by ones is folded away although they broadcast the other operand.
// cause: tosa::MulOp::fold
// releases: 16? 19? 21? 22
// confirmed: documentation, in the TOSA specification
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/181114
// source: campaign
func.func @f(%x: tensor<?xi32>) -> tensor<?xi32> {
  %k = "tosa.const"() <{values = dense<1> : tensor<3xi32>}> : () -> tensor<3xi32>
  %s = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %x, %k, %s : (tensor<?xi32>, tensor<3xi32>, tensor<1xi8>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}
