// kind: invalid
// release: 21
// signature: tosa.mul-fold-f1df
// fault: A product with zero becomes a dense constant of dynamic shape.
// report: https://github.com/llvm/llvm-project/pull/153420
func.func @f(%t: tensor<?xi32>) -> tensor<?xi32> {
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %s = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %t, %z, %s : (tensor<?xi32>, tensor<1xi32>, tensor<1xi8>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}
