func.func @f(%arg0: tensor<1x1x2xi65>, %arg1: tensor<?x2x1xi65>, %arg2: tensor<1x?xi65>, %arg3: memref<1x2x3xi1>, %arg4: memref<1x3x2xi1>, %arg5: memref<1x2x?xi1>) -> (tensor<1x?xi65>, memref<1x?x?xi1>) {
  %false = arith.constant false
  %cast = tensor.cast %arg1 : tensor<?x2x1xi65> to tensor<?x2x1xi65>
  %0 = linalg.batch_reduce_matmul ins(%arg0, %cast : tensor<1x1x2xi65>, tensor<?x2x1xi65>) outs(%arg2 : tensor<1x?xi65>) -> tensor<1x?xi65>
  %cast_0 = memref.cast %arg3 : memref<1x2x3xi1> to memref<?x?x?xi1>
  %cast_1 = memref.cast %arg4 : memref<1x3x2xi1> to memref<1x?x?xi1>
  %false_2 = arith.constant false
  %cast_3 = memref.cast %arg5 : memref<1x2x?xi1> to memref<1x?x?xi1>
  linalg.quantized_batch_matmul ins(%cast_0, %cast_1, %false_2, %false : memref<?x?x?xi1>, memref<1x?x?xi1>, i1, i1) outs(%cast_3 : memref<1x?x?xi1>)
  return %0, %cast_1 : tensor<1x?xi65>, memref<1x?x?xi1>
}
