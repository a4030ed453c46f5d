func.func @f(%arg0: tensor<i65>) -> tensor<i65> {
  %0 = tosa.clamp %arg0 {max_val = 0 : i65, min_val = 0 : i65, nan_mode = IGNORE} : (tensor<i65>) -> tensor<i65>
  return %0 : tensor<i65>
}
