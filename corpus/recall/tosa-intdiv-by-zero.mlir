// kind: crash
// release: 19
// signature: tosa.int_div-canonicalize-ff4b
// fault: The fold divides by a constant zero.
// report: https://github.com/llvm/llvm-project/pull/128682
func.func @f() -> tensor<1xi32> {
  %a = arith.constant dense<3> : tensor<1xi32>
  %z = arith.constant dense<0> : tensor<1xi32>
  %r = tosa.int_div %a, %z : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
  return %r : tensor<1xi32>
}
