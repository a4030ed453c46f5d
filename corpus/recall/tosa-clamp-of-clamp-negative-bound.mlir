// kind: miscompile
// release: 19
// signature: none
// fault: The integer bounds of two clamps are compared as unsigned, so a negative lower bound wins over a positive one.
// report: https://github.com/llvm/llvm-project/pull/125197
func.func @f(%t: tensor<2xi8>) -> tensor<2xi8> {
  %a = tosa.clamp %t {min_int = -4 : i64, max_int = 9 : i64, min_fp = 0.0 : f32, max_fp = 0.0 : f32} : (tensor<2xi8>) -> tensor<2xi8>
  %r = tosa.clamp %a {min_int = 2 : i64, max_int = 11 : i64, min_fp = 0.0 : f32, max_fp = 0.0 : f32} : (tensor<2xi8>) -> tensor<2xi8>
  return %r : tensor<2xi8>
}
