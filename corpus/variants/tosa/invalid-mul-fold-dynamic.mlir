func.func @f(%arg0: tensor<1xi8>) -> tensor<?xi8> {
  %cst = arith.constant dense<0> : tensor<1xi8>
  %0 = tosa.mul %cst, %cst, %arg0 : (tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<?xi8>
  return %0 : tensor<?xi8>
}
// -----
func.func @f(%arg0: tensor<1xi8>) -> tensor<?xi8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.mul %0, %0, %arg0 : (tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<?xi8>
  return %1 : tensor<?xi8>
}
