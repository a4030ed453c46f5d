// Examples of tosa's reductions and windows, for `foldfuzz run --corpus`.
func.func @reduce(%a: tensor<2x3xf32>) -> (tensor<2x1xf32>, tensor<3xi32>) {
  %sums = tosa.reduce_sum %a {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x1xf32>
  %best = tosa.argmax %a {axis = 0 : i32} : (tensor<2x3xf32>) -> tensor<3xi32>
  return %sums, %best : tensor<2x1xf32>, tensor<3xi32>
}

func.func @pool(%image: tensor<1x4x4x2xf32>) -> tensor<1x3x3x2xf32> {
  %padding = tosa.const_shape {values = dense<[0, 0, 1, 1, 1, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %filler = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %padded = tosa.pad %image, %padding, %filler : (tensor<1x4x4x2xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x6x6x2xf32>
  %pooled = tosa.max_pool2d %padded {kernel = array<i64: 2, 2>, stride = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>} : (tensor<1x6x6x2xf32>) -> tensor<1x3x3x2xf32>
  return %pooled : tensor<1x3x3x2xf32>
}

func.func @convolve(%image: tensor<1x4x4x2xf32>, %weights: tensor<3x2x2x2xf32>, %bias: tensor<3xf32>) -> tensor<1x3x3x3xf32> {
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %result = tosa.conv2d %image, %weights, %bias, %zero, %zero {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xf32>, tensor<3x2x2x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x3x3xf32>
  return %result : tensor<1x3x3x3xf32>
}
