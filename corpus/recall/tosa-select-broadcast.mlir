// kind: invalid
// release: 21
// signature: tosa.select-fold-0cc6
// fault: A `select` is replaced by an operand that it broadcasts.
// report: https://github.com/llvm/llvm-project/pull/165481
func.func @f(%c: tensor<3xi1>, %x: tensor<1xi32>) -> tensor<3xi32> {
  %r = tosa.select %c, %x, %x : (tensor<3xi1>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}
