func.func @f(%arg0: tensor<f16>) -> tensor<f16> {
  %0 = tosa.clamp %arg0 {max_val = 0xFC00 : f16, min_val = 0xFC00 : f16} : (tensor<f16>) -> tensor<f16>
  return %0 : tensor<f16>
}
