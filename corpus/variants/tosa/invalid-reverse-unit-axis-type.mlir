func.func @f(%arg0: tensor<1xi8, "packed">) -> tensor<1xi8> {
  %0 = tosa.reverse %arg0 {axis = 0 : i32} : (tensor<1xi8, "packed">) -> tensor<1xi8>
  return %0 : tensor<1xi8>
}
// -----
func.func @f(%arg0: tensor<1xi8, "packed">) -> tensor<?xi8> {
  %0 = tosa.reverse %arg0 {axis = 0 : i32} : (tensor<1xi8, "packed">) -> tensor<?xi8>
  return %0 : tensor<?xi8>
}
// -----
func.func @f(%arg0: tensor<?x1xi8, {bounds = [64, 64]}>) -> tensor<?x1xi8> {
  %0 = tosa.reverse %arg0 {axis = 1 : i32} : (tensor<?x1xi8, {bounds = [64, 64]}>) -> tensor<?x1xi8>
  return %0 : tensor<?x1xi8>
}
// -----
func.func @f() -> tensor<?xi8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.reverse %0 {axis = 0 : i32} : (tensor<1xi8>) -> tensor<?xi8>
  return %1 : tensor<?xi8>
}
// -----
func.func @f(%arg0: tensor<1xi8>) -> tensor<*xi8> {
  %0 = tosa.reverse %arg0 {axis = 0 : i32} : (tensor<1xi8>) -> tensor<*xi8>
  return %0 : tensor<*xi8>
}
// -----
func.func @f(%arg0: tensor<1x2xi8>) -> tensor<1x1xi8> {
  %0 = tosa.reverse %arg0 {axis = 0 : i32} : (tensor<1x2xi8>) -> tensor<1x1xi8>
  return %0 : tensor<1x1xi8>
}
// -----
func.func @f(%arg0: tensor<?x1xi8>) -> tensor<1x1xi8> {
  %0 = tosa.reverse %arg0 {axis = 1 : i32} : (tensor<?x1xi8>) -> tensor<1x1xi8>
  return %0 : tensor<1x1xi8>
}
