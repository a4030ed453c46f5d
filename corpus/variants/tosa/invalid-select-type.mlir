func.func @f(%arg0: tensor<i1>) -> tensor<*xi1> {
  %0 = tosa.select %arg0, %arg0, %arg0 : (tensor<i1>, tensor<i1>, tensor<i1>) -> tensor<*xi1>
  return %0 : tensor<*xi1>
}
// -----
func.func @f(%arg0: tensor<1xi1>) -> tensor<?xi1> {
  %0 = tosa.select %arg0, %arg0, %arg0 : (tensor<1xi1>, tensor<1xi1>, tensor<1xi1>) -> tensor<?xi1>
  return %0 : tensor<?xi1>
}
// -----
func.func @f(%arg0: tensor<1xi8>, %arg1: tensor<1xi1>) -> tensor<?xi8> {
  %0 = tosa.select %arg1, %arg0, %arg0 : (tensor<1xi1>, tensor<1xi8>, tensor<1xi8>) -> tensor<?xi8>
  return %0 : tensor<?xi8>
}
// -----
func.func @f(%arg0: tensor<i1>) -> tensor<i1, "tiled"> {
  %0 = tosa.select %arg0, %arg0, %arg0 : (tensor<i1>, tensor<i1>, tensor<i1>) -> tensor<i1, "tiled">
  return %0 : tensor<i1, "tiled">
}
// -----
func.func @f(%arg0: tensor<i8>, %arg1: tensor<i8, "tiled">) -> tensor<i8> {
  %0 = "tosa.const"() <{values = dense<true> : tensor<i1>}> : () -> tensor<i1>
  %1 = tosa.select %0, %arg1, %arg0 : (tensor<i1>, tensor<i8, "tiled">, tensor<i8>) -> tensor<i8>
  return %1 : tensor<i8>
}
