// kind: miscompile
// release: 19
// signature: none
// fault: Two clamps whose ranges do not meet become one whose lower bound lies above its upper bound.
// report: https://github.com/llvm/llvm-project/pull/121951
func.func @f(%t: tensor<2xi8>) -> tensor<2xi8> {
  %a = tosa.clamp %t {min_int = 0 : i64, max_int = 3 : i64, min_fp = 0.0 : f32, max_fp = 0.0 : f32} : (tensor<2xi8>) -> tensor<2xi8>
  %r = tosa.clamp %a {min_int = 7 : i64, max_int = 11 : i64, min_fp = 0.0 : f32, max_fp = 0.0 : f32} : (tensor<2xi8>) -> tensor<2xi8>
  return %r : tensor<2xi8>
}
