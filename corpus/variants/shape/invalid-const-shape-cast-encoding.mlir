func.func @f() -> tensor<0xindex, "packed"> {
  %0 = shape.const_shape [] : tensor<0xindex>
  %cast = tensor.cast %0 : tensor<0xindex> to tensor<0xindex, "packed">
  return %cast : tensor<0xindex, "packed">
}
// -----
func.func @f() -> tensor<1xindex, "packed"> {
  %0 = shape.const_shape [0] : tensor<1xindex>
  %cast = tensor.cast %0 : tensor<1xindex> to tensor<1xindex, "packed">
  return %cast : tensor<1xindex, "packed">
}
// -----
func.func @f() -> tensor<1xindex, {bounds = [64]}> {
  %0 = shape.const_shape [0] : tensor<1xindex>
  %cast = tensor.cast %0 : tensor<1xindex> to tensor<1xindex, {bounds = [64]}>
  return %cast : tensor<1xindex, {bounds = [64]}>
}
