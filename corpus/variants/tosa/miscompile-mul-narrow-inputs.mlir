func.func @f(%arg0: tensor<1xi8>) -> tensor<1xi16> {
  %0 = "tosa.const"() <{values = dense<22> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.mul %0, %0, %arg0 : (tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1xi16>
  return %1 : tensor<1xi16>
}
// -----
func.func @f(%arg0: tensor<1xi8>) -> tensor<1xi16> {
  %cst = arith.constant dense<-1> : tensor<1xi8>
  %0 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.mul %cst, %0, %arg0 : (tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1xi16>
  return %1 : tensor<1xi16>
}
