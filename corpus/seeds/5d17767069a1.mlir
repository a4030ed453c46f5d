func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<1xindex>, %arg2: tensor<1xindex>, %arg3: memref<1xf32, strided<[1], offset: 5>>, %arg4: index, %arg5: tensor<3xf32>) -> (!shape.shape, tensor<1xindex>, tensor<1xf32>, index, index) {
  %0 = ub.poison : !shape.shape
  %1 = shape.max %0, %0 : !shape.shape, !shape.shape -> !shape.shape
  %2 = shape.shape_of %arg0 : tensor<1xf32> -> tensor<1xindex>
  %3 = shape.broadcast %arg1, %2, %arg2 : tensor<1xindex>, tensor<1xindex>, tensor<1xindex> -> tensor<1xindex>
  %4 = ub.poison : memref<1xf32, strided<[?], offset: ?>>
  %5 = bufferization.to_tensor %4 : memref<1xf32, strided<[?], offset: ?>> to tensor<1xf32>
  %dim = memref.dim %arg3, %arg4 : memref<1xf32, strided<[1], offset: 5>>
  %dim_0 = tensor.dim %arg5, %arg4 : tensor<3xf32>
  return %1, %3, %5, %dim, %dim_0 : !shape.shape, tensor<1xindex>, tensor<1xf32>, index, index
}
