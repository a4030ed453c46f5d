func.func @f(%arg0: tensor<bf16>) -> tensor<bf16> {
  %0 = tosa.clamp %arg0 {max_val = 0x7F80 : bf16, min_val = 0xFF80 : bf16, nan_mode = IGNORE} : (tensor<bf16>) -> tensor<bf16>
  return %0 : tensor<bf16>
}
// -----
func.func @f(%arg0: tensor<f32>) -> tensor<f32> {
  %0 = tosa.clamp %arg0 {max_val = 0x7F800000 : f32, min_val = 0xFF800000 : f32, nan_mode = IGNORE} : (tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}
// -----
func.func @f(%arg0: tensor<f32>) -> tensor<i8> {
  %0 = tosa.clamp %arg0 {max_val = 0x7F800000 : f32, min_val = 0xFF800000 : f32, nan_mode = IGNORE} : (tensor<f32>) -> tensor<f32>
  %1 = tosa.cast %0 : (tensor<f32>) -> tensor<i8>
  return %1 : tensor<i8>
}
