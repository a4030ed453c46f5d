// kind: miscompile
// release: 19
// signature: none
// fault: A constant product is shifted without rounding.
// report: https://github.com/llvm/llvm-project/pull/137601
func.func @f() -> tensor<1xi32> {
  %a = arith.constant dense<3> : tensor<1xi32>
  %r = tosa.mul %a, %a {shift = 1 : i8} : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
  return %r : tensor<1xi32>
}
