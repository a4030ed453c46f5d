func.func @f(%arg0: tensor<*xi8>) -> tensor<i8> {
  %0 = tosa.abs %arg0 : (tensor<*xi8>) -> tensor<*xi8>
  %1 = tosa.abs %0 : (tensor<*xi8>) -> tensor<i8>
  return %1 : tensor<i8>
}
// -----
func.func @f(%arg0: tensor<?xi8>) -> tensor<?xi8> {
  %0 = tosa.abs %arg0 : (tensor<?xi8>) -> tensor<1xi8>
  %1 = tosa.abs %0 : (tensor<1xi8>) -> tensor<?xi8>
  return %1 : tensor<?xi8>
}
// -----
func.func @f(%arg0: tensor<?xi1>) -> tensor<1xi1> {
  %0 = tosa.abs %arg0 : (tensor<?xi1>) -> tensor<?xi1>
  %1 = tosa.abs %0 : (tensor<?xi1>) -> tensor<1xi1>
  return %1 : tensor<1xi1>
}
// -----
func.func @f(%arg0: tensor<i8>) -> tensor<i8, {bounds = [64]}> {
  %0 = tosa.abs %arg0 : (tensor<i8>) -> tensor<i8>
  %1 = tosa.abs %0 : (tensor<i8>) -> tensor<i8, {bounds = [64]}>
  return %1 : tensor<i8, {bounds = [64]}>
}
// -----
func.func @f(%arg0: tensor<i8, "tiled">) -> tensor<i8, "packed"> {
  %0 = tosa.abs %arg0 : (tensor<i8, "tiled">) -> tensor<i8, "tiled">
  %1 = tosa.abs %0 : (tensor<i8, "tiled">) -> tensor<i8, "packed">
  return %1 : tensor<i8, "packed">
}
