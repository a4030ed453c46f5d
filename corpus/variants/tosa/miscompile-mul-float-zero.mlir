func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<1xi8>) -> tensor<1xf32> {
  %cst = arith.constant dense<0.000000e+00> : tensor<1xf32>
  %0 = tosa.mul %cst, %arg0, %arg1 : (tensor<1xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<1xf32>
  return %0 : tensor<1xf32>
}
// -----
func.func @f(%arg0: tensor<1xi8>) -> tensor<1xf32> {
  %0 = "tosa.const"() <{values = dense<-0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = tosa.mul %0, %0, %arg0 : (tensor<1xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<1xf32>
  return %1 : tensor<1xf32>
}
// -----
func.func @f(%arg0: tensor<1xi8>, %arg1: tensor<1xf32>) -> tensor<1xf32> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = tosa.mul %arg1, %0, %arg0 : (tensor<1xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<1xf32>
  return %1 : tensor<1xf32>
}
