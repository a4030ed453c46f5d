func.func @f(%arg0: memref<i8>) -> !shape.shape {
  %0 = shape.shape_of %arg0 : memref<i8> -> !shape.shape
  return %0 : !shape.shape
}
// -----
func.func @f(%arg0: tensor<i8>) -> !shape.shape {
  %0 = shape.shape_of %arg0 : tensor<i8> -> !shape.shape
  return %0 : !shape.shape
}
// -----
func.func @f(%arg0: tensor<index>) -> !shape.shape {
  %0 = shape.shape_of %arg0 : tensor<index> -> !shape.shape
  return %0 : !shape.shape
}
