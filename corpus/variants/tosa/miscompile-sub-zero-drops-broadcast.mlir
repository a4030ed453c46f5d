func.func @f(%arg0: tensor<?xi8>) -> tensor<?xi8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<2xi8>}> : () -> tensor<2xi8>
  %1 = tosa.sub %arg0, %0 : (tensor<?xi8>, tensor<2xi8>) -> tensor<?xi8>
  return %1 : tensor<?xi8>
}
