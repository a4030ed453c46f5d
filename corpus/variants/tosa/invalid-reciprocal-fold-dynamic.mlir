func.func @f() -> tensor<?xf32> {
  %cst = arith.constant dense<0.000000e+00> : tensor<1xf32>
  %0 = tosa.reciprocal %cst : (tensor<1xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}
// -----
func.func @f() -> tensor<?xf32> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = tosa.reciprocal %0 : (tensor<1xf32>) -> tensor<?xf32>
  return %1 : tensor<?xf32>
}
