func.func @f(%arg0: tensor<?xi8>) -> tensor<?xi8> {
  %0 = arith.subi %arg0, %arg0 : tensor<?xi8>
  %1 = arith.subi %0, %arg0 : tensor<?xi8>
  return %1 : tensor<?xi8>
}
// -----
func.func @f(%arg0: tensor<?xi8>) -> tensor<?xi8> {
  %0 = arith.xori %arg0, %arg0 : tensor<?xi8>
  return %0 : tensor<?xi8>
}
// -----
func.func @f(%arg0: tensor<?xindex>) -> tensor<?xindex> {
  %0 = arith.xori %arg0, %arg0 : tensor<?xindex>
  return %0 : tensor<?xindex>
}
