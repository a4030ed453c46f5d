func.func @f() -> tensor<*xi8> {
  %cst = arith.constant dense<0> : tensor<i8>
  %0 = tosa.cast %cst : (tensor<i8>) -> tensor<*xi8>
  return %0 : tensor<*xi8>
}
// -----
func.func @f() -> tensor<?xi8> {
  %cst = arith.constant dense<0> : tensor<1xi8>
  %0 = tosa.cast %cst : (tensor<1xi8>) -> tensor<?xi8>
  return %0 : tensor<?xi8>
}
// -----
func.func @f() -> tensor<*xi8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<i8>}> : () -> tensor<i8>
  %1 = tosa.cast %0 : (tensor<i8>) -> tensor<*xi8>
  return %1 : tensor<*xi8>
}
