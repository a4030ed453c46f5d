func.func @f() -> tensor<f32> {
  %0 = "tosa.const"() <{values = dense<true> : tensor<i1>}> : () -> tensor<i1>
  %1 = tosa.cast %0 : (tensor<i1>) -> tensor<f32>
  return %1 : tensor<f32>
}
