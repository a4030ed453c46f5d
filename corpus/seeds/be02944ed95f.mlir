func.func @f(%arg0: memref<3x?xf32>, %arg1: tensor<3x?x?x?xf32>, %arg2: tensor<0x?x1x?xf32>, %arg3: tensor<3x0x3x?xf32>, %arg4: tensor<2x3x0x2x0xf32>, %arg5: tensor<?x2x0x2x0xf32>, %arg6: tensor<?x3x?x?x2xf32>, %arg7: memref<?x3x?xf32, strided<[1, ?, 1], offset: ?>>) -> (tensor<3x0x3x?xf32>, tensor<?x3x?x?x2xf32>) {
  %0 = ub.poison : memref<?x?x?xf32>
  %cast = memref.cast %arg7 : memref<?x3x?xf32, strided<[1, ?, 1], offset: ?>> to memref<2x3x?xf32>
  linalg.batch_reduce_matmul ins(%0, %cast : memref<?x?x?xf32>, memref<2x3x?xf32>) outs(%arg0 : memref<3x?xf32>)
  %1 = linalg.mmt4d ins(%arg1, %arg2 : tensor<3x?x?x?xf32>, tensor<0x?x1x?xf32>) outs(%arg3 : tensor<3x0x3x?xf32>) -> tensor<3x0x3x?xf32>
  %cast_0 = tensor.cast %arg4 : tensor<2x3x0x2x0xf32> to tensor<2x?x?x?x0xf32>
  %2 = linalg.batch_mmt4d ins(%cast_0, %arg5 : tensor<2x?x?x?x0xf32>, tensor<?x2x0x2x0xf32>) outs(%arg6 : tensor<?x3x?x?x2xf32>) -> tensor<?x3x?x?x2xf32>
  return %1, %2 : tensor<3x0x3x?xf32>, tensor<?x3x?x?x2xf32>
}
