// kind: invalid
// release: 21
// signature: tosa.mul-fold-ac80
// fault: The op counts as commutative, so a constant factor changes places with a shift that is not constant.
// report: https://github.com/llvm/llvm-project/pull/163312
func.func @f(%x: tensor<2xi32>, %s: tensor<1xi8>) -> tensor<2xi32> {
  %c = "tosa.const"() <{values = dense<3> : tensor<2xi32>}> : () -> tensor<2xi32>
  %r = tosa.mul %x, %c, %s : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}
