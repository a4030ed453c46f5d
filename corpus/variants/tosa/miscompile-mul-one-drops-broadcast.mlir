func.func @f(%arg0: tensor<?xi8>, %arg1: tensor<1xi8>) -> tensor<?xi8> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<2xi8>}> : () -> tensor<2xi8>
  %1 = tosa.mul %arg0, %0, %arg1 : (tensor<?xi8>, tensor<2xi8>, tensor<1xi8>) -> tensor<?xi8>
  return %1 : tensor<?xi8>
}
// -----
func.func @f(%arg0: tensor<?xi32>) -> tensor<?xi32> {
  %0 = "tosa.const"() <{values = dense<2> : tensor<2xi32>}> : () -> tensor<2xi32>
  %1 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<?xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<?xi32>
  return %2 : tensor<?xi32>
}
