func.func @f() -> tensor<2xindex> {
  %0 = shape.const_shape [0] : tensor<1xindex>
  %1 = shape.any %0 : tensor<1xindex> -> tensor<2xindex>
  return %1 : tensor<2xindex>
}
// -----
func.func @f() -> tensor<?xindex> {
  %0 = shape.const_shape [0] : tensor<1xindex>
  %1 = shape.any %0 : tensor<1xindex> -> tensor<?xindex>
  return %1 : tensor<?xindex>
}
// -----
func.func @f() -> tensor<?xindex> {
  %0 = shape.const_shape [0] : tensor<1xindex>
  %1 = shape.broadcast %0, %0 : tensor<1xindex>, tensor<1xindex> -> tensor<?xindex>
  return %1 : tensor<?xindex>
}
// -----
func.func @f() -> tensor<?xindex> {
  %0 = shape.const_shape [0] : tensor<1xindex>
  %1 = shape.concat %0, %0 : tensor<1xindex>, tensor<1xindex> -> tensor<?xindex>
  return %1 : tensor<?xindex>
}
// -----
func.func @f() -> tensor<1xindex> {
  %c0 = arith.constant 0 : index
  %0 = shape.const_shape [0] : tensor<1xindex>
  %head, %tail = "shape.split_at"(%0, %c0) : (tensor<1xindex>, index) -> (tensor<?xindex>, tensor<1xindex>)
  return %tail : tensor<1xindex>
}
// -----
func.func @f() -> tensor<?xindex> {
  %c0 = arith.constant 0 : index
  %0 = shape.const_shape [0] : tensor<1xindex>
  %head, %tail = "shape.split_at"(%0, %c0) : (tensor<1xindex>, index) -> (tensor<?xindex>, tensor<1xindex>)
  return %head : tensor<?xindex>
}
// -----
func.func @f() -> tensor<1xindex> {
  %0 = shape.const_shape [0] : tensor<1xindex>
  %c0 = arith.constant 0 : index
  %head, %tail = "shape.split_at"(%0, %c0) : (tensor<1xindex>, index) -> (tensor<1xindex>, tensor<?xindex>)
  return %head : tensor<1xindex>
}
// -----
func.func @f() -> tensor<?xindex> {
  %0 = shape.const_shape [0] : tensor<1xindex>
  %1 = shape.to_extent_tensor %0 : tensor<1xindex> -> tensor<?xindex>
  return %1 : tensor<?xindex>
}
