func.func @f(%arg0: tensor<0xindex>, %arg1: tensor<1xindex>) {
  %0 = shape.cstr_broadcastable %arg0, %arg1 : tensor<0xindex>, tensor<1xindex>
  return
}
// -----
func.func @f(%arg0: tensor<0xindex>, %arg1: tensor<1xindex>) {
  %0 = shape.cstr_broadcastable %arg1, %arg0 : tensor<1xindex>, tensor<0xindex>
  return
}
// -----
func.func @f(%arg0: tensor<1xindex>, %arg1: tensor<0xindex>) {
  %0 = shape.cstr_broadcastable %arg1, %arg0 : tensor<0xindex>, tensor<1xindex>
  return
}
