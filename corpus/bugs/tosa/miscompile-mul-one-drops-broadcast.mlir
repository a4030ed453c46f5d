func.func @f(%x: tensor<?xi32>) -> tensor<?xi32> {
  %k = "tosa.const"() <{values = dense<1> : tensor<3xi32>}> : () -> tensor<3xi32>
  %s = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %x, %k, %s : (tensor<?xi32>, tensor<3xi32>, tensor<1xi8>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}
