func.func @f(%arg0: memref<*xi8>, %arg1: index) -> index {
  %0 = shape.shape_of %arg0 : memref<*xi8> -> tensor<1xindex>
  %extracted = tensor.extract %0[%arg1] : tensor<1xindex>
  return %extracted : index
}
// -----
func.func @f(%arg0: memref<?x?x1xi8>, %arg1: index) -> index {
  %0 = shape.shape_of %arg0 : memref<?x?x1xi8> -> tensor<3xindex>
  %extracted = tensor.extract %0[%arg1] : tensor<3xindex>
  return %extracted : index
}
