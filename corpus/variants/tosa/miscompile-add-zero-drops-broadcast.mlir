func.func @f(%arg0: tensor<?xi8>) -> tensor<?xi8> {
  %cst = arith.constant dense<0> : tensor<2xi8>
  %0 = tosa.add %arg0, %cst : (tensor<?xi8>, tensor<2xi8>) -> tensor<?xi8>
  return %0 : tensor<?xi8>
}
// -----
func.func @f(%arg0: tensor<?xi8>) -> tensor<?xi8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<2xi8>}> : () -> tensor<2xi8>
  %1 = tosa.add %0, %arg0 : (tensor<2xi8>, tensor<?xi8>) -> tensor<?xi8>
  return %1 : tensor<?xi8>
}
