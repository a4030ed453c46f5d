func.func @f() -> tensor<?xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = tosa.intdiv %0, %0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<?xi32>
  return %1 : tensor<?xi32>
}
// -----
func.func @f(%arg0: tensor<1xi32>) -> tensor<?xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = tosa.intdiv %0, %arg0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<?xi32>
  return %1 : tensor<?xi32>
}
// -----
func.func @f() -> tensor<?xi32> {
  %0 = "tosa.const"() <{values = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = tosa.intdiv %0, %0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<?xi32>
  return %1 : tensor<?xi32>
}
// -----
func.func @f(%arg0: tensor<1xi32>) -> tensor<?xi32> {
  %cst = arith.constant dense<1> : tensor<1xi32>
  %0 = tosa.intdiv %arg0, %cst : (tensor<1xi32>, tensor<1xi32>) -> tensor<?xi32>
  return %0 : tensor<?xi32>
}
// -----
func.func @f() -> tensor<?xi32> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = tosa.intdiv %0, %0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<?xi32>
  return %1 : tensor<?xi32>
}
// -----
func.func @f(%arg0: tensor<i32>) -> tensor<i32, {bounds = []}> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<i32>}> : () -> tensor<i32>
  %1 = tosa.intdiv %arg0, %0 : (tensor<i32>, tensor<i32>) -> tensor<i32, {bounds = []}>
  return %1 : tensor<i32, {bounds = []}>
}
// -----
func.func @f(%arg0: tensor<i32>) -> tensor<i32, {bounds = [64, 64]}> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<i32>}> : () -> tensor<i32>
  %1 = tosa.intdiv %arg0, %0 : (tensor<i32>, tensor<i32>) -> tensor<i32, {bounds = [64, 64]}>
  return %1 : tensor<i32, {bounds = [64, 64]}>
}
