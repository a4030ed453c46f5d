// kind: miscompile
// release: 21
// signature: tosa.cast-fold-eca8
// fault: An integer constant is truncated to `i1`, and not compared with zero.
// report: https://github.com/llvm/llvm-project/issues/150302
func.func @f() -> tensor<2xi1> {
  %t = arith.constant dense<6> : tensor<2xi32>
  %r = tosa.cast %t : (tensor<2xi32>) -> tensor<2xi1>
  return %r : tensor<2xi1>
}
