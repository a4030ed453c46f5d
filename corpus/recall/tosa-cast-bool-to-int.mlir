// kind: miscompile
// release: 21
// signature: tosa.cast-fold-a5e3
// fault: The constant `true` is sign-extended, and so becomes -1.
// report: https://github.com/llvm/llvm-project/pull/147078
func.func @f() -> tensor<2xi32> {
  %t = arith.constant dense<true> : tensor<2xi1>
  %r = tosa.cast %t : (tensor<2xi1>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}
