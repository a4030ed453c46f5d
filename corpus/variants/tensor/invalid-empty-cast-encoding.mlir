func.func @f(%arg0: index) -> tensor<0xi8, "packed"> {
  %0 = tensor.empty(%arg0) : tensor<?xi8, "packed">
  %cast = tensor.cast %0 : tensor<?xi8, "packed"> to tensor<0xi8, "packed">
  return %cast : tensor<0xi8, "packed">
}
// -----
func.func @f(%arg0: index) -> tensor<1xi8, "packed"> {
  %0 = tensor.empty(%arg0) : tensor<?xi8, "packed">
  %cast = tensor.cast %0 : tensor<?xi8, "packed"> to tensor<1xi8, "packed">
  return %cast : tensor<1xi8, "packed">
}
// -----
func.func @f(%arg0: index) -> tensor<1xi1, "packed"> {
  %0 = tensor.empty(%arg0) : tensor<?xi1, "packed">
  %cast = tensor.cast %0 : tensor<?xi1, "packed"> to tensor<1xi1, "packed">
  return %cast : tensor<1xi1, "packed">
}
// -----
func.func @f(%arg0: index, %arg1: tensor<i8>) -> (tensor<1xi8, "tiled">, tensor<i8, "tiled">) {
  %cast = tensor.cast %arg1 : tensor<i8> to tensor<i8, "tiled">
  %0 = tensor.empty(%arg0) : tensor<?xi8, "tiled">
  %cast_0 = tensor.cast %0 : tensor<?xi8, "tiled"> to tensor<1xi8, "tiled">
  return %cast_0, %cast : tensor<1xi8, "tiled">, tensor<i8, "tiled">
}
