func.func @f(%arg0: tensor<1xi1>) -> tensor<?xi1> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0>} : (tensor<1xi1>) -> tensor<?xi1>
  return %0 : tensor<?xi1>
}
// -----
func.func @f(%arg0: tensor<?xi8>) -> tensor<1xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0>} : (tensor<?xi8>) -> tensor<1xi8>
  return %0 : tensor<1xi8>
}
// -----
func.func @f(%arg0: tensor<?xi1>) -> tensor<1xi1> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0>} : (tensor<?xi1>) -> tensor<1xi1>
  return %0 : tensor<1xi1>
}
// -----
func.func @f(%arg0: tensor<?x?x?xi8, "packed">) -> tensor<?x?x?xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 1, 2>} : (tensor<?x?x?xi8, "packed">) -> tensor<?x?x?xi8>
  return %0 : tensor<?x?x?xi8>
}
// -----
func.func @f(%arg0: tensor<1x1xi8, "tiled">) -> tensor<?x?xi8, 7 : i32> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 1>} : (tensor<1x1xi8, "tiled">) -> tensor<?x?xi8, 7 : i32>
  return %0 : tensor<?x?xi8, 7 : i32>
}
// -----
func.func @f(%arg0: tensor<?xi8, "packed">) -> tensor<1xi8, {bounds = [64]}> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0>} : (tensor<?xi8, "packed">) -> tensor<1xi8, {bounds = [64]}>
  return %0 : tensor<1xi8, {bounds = [64]}>
}
