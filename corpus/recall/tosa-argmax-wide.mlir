// kind: crash
// release: 21
// signature: none
// also: tosa.argmax-canonicalize-4e57
// fault: The zero for an axis of one element is built with 32 bits, whatever the result's width.
// report: https://github.com/llvm/llvm-project/pull/163583
func.func @f(%t: tensor<3x1xf32>) -> tensor<3xi64> {
  %r = tosa.argmax %t {axis = 1 : i32} : (tensor<3x1xf32>) -> tensor<3xi64>
  return %r : tensor<3xi64>
}
