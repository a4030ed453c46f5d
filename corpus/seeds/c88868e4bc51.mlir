func.func @f(%arg0: tensor<?xbf16>, %arg1: tensor<?xbf16>, %arg2: memref<?xbf16>, %arg3: memref<?x1x1xbf16>, %arg4: memref<3x1x1xbf16>) -> (tensor<?xbf16>, tensor<2xbf16>) {
  %0 = linalg.log ins(%arg0 : tensor<?xbf16>) outs(%arg0 : tensor<?xbf16>) -> tensor<?xbf16>
  %cast = tensor.cast %0 : tensor<?xbf16> to tensor<2xbf16>
  %cst = arith.constant 2.500000e+00 : bf16
  %1 = linalg.fill ins(%cst : bf16) outs(%arg1 : tensor<?xbf16>) -> tensor<?xbf16>
  %2 = linalg.min ins(%cast, %0 : tensor<2xbf16>, tensor<?xbf16>) outs(%1 : tensor<?xbf16>) -> tensor<?xbf16>
  %cast_0 = tensor.cast %2 : tensor<?xbf16> to tensor<2xbf16>
  %3 = tensor.empty() : tensor<2xbf16>
  %4 = linalg.elementwise kind=#linalg.elementwise_kind<negf> ins(%cast_0 : tensor<2xbf16>) outs(%3 : tensor<2xbf16>) -> tensor<2xbf16>
  linalg.sqrt ins(%arg2 : memref<?xbf16>) outs(%arg2 : memref<?xbf16>)
  %cast_1 = memref.cast %arg3 : memref<?x1x1xbf16> to memref<?x?x?xbf16>
  linalg.broadcast ins(%arg2 : memref<?xbf16>) outs(%cast_1 : memref<?x?x?xbf16>) dimensions = [1, 2] 
  %cast_2 = memref.cast %arg4 : memref<3x1x1xbf16> to memref<?x1x1xbf16>
  linalg.rsqrt ins(%arg3 : memref<?x1x1xbf16>) outs(%cast_2 : memref<?x1x1xbf16>)
  %cast_3 = memref.cast %cast_2 : memref<?x1x1xbf16> to memref<?x1x?xbf16>
  linalg.tanh ins(%cast_3 : memref<?x1x?xbf16>) outs(%cast_3 : memref<?x1x?xbf16>)
  %broadcasted = linalg.broadcast ins(%4 : tensor<2xbf16>) outs(%4 : tensor<2xbf16>) dimensions = [] 
  return %2, %broadcasted : tensor<?xbf16>, tensor<2xbf16>
}
