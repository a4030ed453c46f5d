func.func @f(%arg0: tensor<*xi16>) -> tensor<i16> {
  %0 = tosa.clamp %arg0 {max_val = 0 : i16, min_val = 0 : i16} : (tensor<*xi16>) -> tensor<i16>
  return %0 : tensor<i16>
}
// -----
func.func @f(%arg0: tensor<*xi64>) -> tensor<*xi64> {
  %0 = tosa.clamp %arg0 {max_val = 0 : i64, min_val = 0 : i64} : (tensor<*xi64>) -> tensor<*xi64>
  return %0 : tensor<*xi64>
}
// -----
func.func @f(%arg0: tensor<*xi33>) -> tensor<*xi33> {
  %0 = tosa.clamp %arg0 {max_val = 0 : i33, min_val = 0 : i33} : (tensor<*xi33>) -> tensor<*xi33>
  return %0 : tensor<*xi33>
}
