func.func @f(%arg0: tensor<1xi8>) -> tensor<1xi8, "packed"> {
  %cst = arith.constant dense<0> : tensor<1xi8>
  %0 = tosa.negate %arg0, %cst, %cst : (tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1xi8, "packed">
  %1 = tosa.negate %0, %cst, %cst : (tensor<1xi8, "packed">, tensor<1xi8>, tensor<1xi8>) -> tensor<1xi8, "packed">
  return %1 : tensor<1xi8, "packed">
}
// -----
func.func @f(%arg0: tensor<?xi8, "packed">) -> tensor<?xi8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.negate %arg0, %0, %0 : (tensor<?xi8, "packed">, tensor<1xi8>, tensor<1xi8>) -> tensor<?xi8, "packed">
  %2 = tosa.negate %1, %0, %0 : (tensor<?xi8, "packed">, tensor<1xi8>, tensor<1xi8>) -> tensor<?xi8>
  return %2 : tensor<?xi8>
}
// -----
func.func @f(%arg0: tensor<?xi8, "packed">) -> tensor<1xi8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.negate %arg0, %0, %0 : (tensor<?xi8, "packed">, tensor<1xi8>, tensor<1xi8>) -> tensor<?xi8, "packed">
  %2 = tosa.negate %1, %0, %0 : (tensor<?xi8, "packed">, tensor<1xi8>, tensor<1xi8>) -> tensor<1xi8>
  return %2 : tensor<1xi8>
}
// -----
func.func @f(%arg0: tensor<*xi8>) -> tensor<i8> {
  %cst = arith.constant dense<0> : tensor<1xi8>
  %0 = tosa.negate %arg0, %cst, %cst : (tensor<*xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<*xi8>
  %1 = tosa.negate %0, %cst, %cst : (tensor<*xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<i8>
  return %1 : tensor<i8>
}
// -----
func.func @f(%arg0: tensor<?xi8>) -> tensor<1xi8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.negate %arg0, %0, %0 : (tensor<?xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<?xi8>
  %2 = tosa.negate %1, %0, %0 : (tensor<?xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1xi8>
  return %2 : tensor<1xi8>
}
// -----
func.func @f(%arg0: tensor<1xi8>) -> tensor<?xi8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.negate %arg0, %0, %0 : (tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<?xi8>
  %2 = tosa.negate %1, %0, %0 : (tensor<?xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<?xi8>
  return %2 : tensor<?xi8>
}
