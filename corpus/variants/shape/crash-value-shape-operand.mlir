func.func @f(%arg0: !shape.value_shape, %arg1: tensor<0xindex>) {
  %0 = shape.shape_of %arg0 : !shape.value_shape -> !shape.shape
  %1 = shape.cstr_broadcastable %0, %arg1 : !shape.shape, tensor<0xindex>
  return
}
// -----
func.func @f(%arg0: tensor<1xindex>, %arg1: !shape.value_shape) {
  %0 = shape.shape_of %arg1 : !shape.value_shape -> !shape.shape
  %1 = shape.cstr_broadcastable %0, %arg0 : !shape.shape, tensor<1xindex>
  return
}
