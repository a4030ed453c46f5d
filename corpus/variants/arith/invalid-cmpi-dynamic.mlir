func.func @f(%arg0: tensor<?xi8>) -> tensor<?xi1> {
  %0 = arith.cmpi eq, %arg0, %arg0 : tensor<?xi8>
  return %0 : tensor<?xi1>
}
// -----
func.func @f(%arg0: tensor<?xi1>) -> tensor<?xi1> {
  %0 = arith.cmpi eq, %arg0, %arg0 : tensor<?xi1>
  return %0 : tensor<?xi1>
}
// -----
func.func @f(%arg0: tensor<*xi8>) -> tensor<*xi1> {
  %0 = arith.cmpi eq, %arg0, %arg0 : tensor<*xi8>
  return %0 : tensor<*xi1>
}
