func.func @f() -> tensor<i1> {
  %cst = arith.constant dense<1.000000e+00> : tensor<f32>
  %0 = tosa.cast %cst : (tensor<f32>) -> tensor<i1>
  return %0 : tensor<i1>
}
// -----
func.func @f() -> tensor<i1> {
  %0 = "tosa.const"() <{values = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
  %1 = tosa.cast %0 : (tensor<f32>) -> tensor<i1>
  return %1 : tensor<i1>
}
