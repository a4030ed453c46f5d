func.func @f() -> tensor<?xi8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.add %0, %0 : (tensor<1xi8>, tensor<1xi8>) -> tensor<?xi8>
  return %1 : tensor<?xi8>
}
// -----
func.func @f() -> tensor<*xi1> {
  %cst = arith.constant dense<0> : tensor<i8>
  %0 = tosa.equal %cst, %cst : (tensor<i8>, tensor<i8>) -> tensor<*xi1>
  return %0 : tensor<*xi1>
}
// -----
func.func @f() -> tensor<?xi1> {
  %cst = arith.constant dense<0> : tensor<1xi8>
  %0 = tosa.equal %cst, %cst : (tensor<1xi8>, tensor<1xi8>) -> tensor<?xi1>
  return %0 : tensor<?xi1>
}
// -----
func.func @f() -> tensor<?xi1> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.equal %0, %0 : (tensor<1xi8>, tensor<1xi8>) -> tensor<?xi1>
  return %1 : tensor<?xi1>
}
// -----
func.func @f() -> tensor<*xi1> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<i8>}> : () -> tensor<i8>
  %1 = tosa.greater %0, %0 : (tensor<i8>, tensor<i8>) -> tensor<*xi1>
  return %1 : tensor<*xi1>
}
// -----
func.func @f() -> tensor<?xi1> {
  %cst = arith.constant dense<0> : tensor<1xi8>
  %0 = tosa.greater %cst, %cst : (tensor<1xi8>, tensor<1xi8>) -> tensor<?xi1>
  return %0 : tensor<?xi1>
}
// -----
func.func @f() -> tensor<*xi1> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<i8>}> : () -> tensor<i8>
  %1 = tosa.greater_equal %0, %0 : (tensor<i8>, tensor<i8>) -> tensor<*xi1>
  return %1 : tensor<*xi1>
}
// -----
func.func @f() -> tensor<?xi1> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.greater_equal %0, %0 : (tensor<1xi8>, tensor<1xi8>) -> tensor<?xi1>
  return %1 : tensor<?xi1>
}
// -----
func.func @f() -> tensor<?xi8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.sub %0, %0 : (tensor<1xi8>, tensor<1xi8>) -> tensor<?xi8>
  return %1 : tensor<?xi8>
}
