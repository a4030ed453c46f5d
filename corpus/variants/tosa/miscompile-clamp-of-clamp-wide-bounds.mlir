func.func @f(%arg0: tensor<i128>) -> tensor<i128> {
  %0 = tosa.clamp %arg0 {max_val = 0 : i128, min_val = -3 : i128, nan_mode = IGNORE} : (tensor<i128>) -> tensor<i128>
  %1 = tosa.clamp %0 {max_val = -2 : i128, min_val = -2 : i128, nan_mode = IGNORE} : (tensor<i128>) -> tensor<i128>
  return %1 : tensor<i128>
}
