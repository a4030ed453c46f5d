func.func @f(%arg0: tensor<1x1x1x1xi8>) -> tensor<2x1x1x1xi8> {
  %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 1, 2>, pad = array<i64: 0, 0, 0, 1>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xi8>) -> tensor<2x1x1x1xi8>
  return %0 : tensor<2x1x1x1xi8>
}
// -----
func.func @f(%arg0: tensor<1x1x1x1xi8, "packed">) -> tensor<1x1x1x1xi8> {
  %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 2, 3>, pad = array<i64: 0, 1, 2, 0>, stride = array<i64: 1, 2>} : (tensor<1x1x1x1xi8, "packed">) -> tensor<1x1x1x1xi8>
  return %0 : tensor<1x1x1x1xi8>
}
// -----
func.func @f(%arg0: tensor<1x1x1x1xi8>) -> tensor<1x1x1x1xi8, "packed"> {
  %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 2, 1>, pad = array<i64: 0, 1, 0, 0>, stride = array<i64: 1, 2>} : (tensor<1x1x1x1xi8>) -> tensor<1x1x1x1xi8, "packed">
  return %0 : tensor<1x1x1x1xi8, "packed">
}
