func.func @f(%arg0: index, %arg1: memref<?x?x?x?x?xi32>, %arg2: memref<?x?x?x?x?xi32>, %arg3: memref<2x1x1x1x1xi32>, %arg4: tensor<?x1xf64>, %arg5: tensor<?x?x?xf64>) -> (index, tensor<?x1xf64>, tensor<1x1x1xf64>) {
  %c1125899906842623 = arith.constant 1125899906842623 : index
  %0 = index.add %c1125899906842623, %arg0
  %cast = memref.cast %arg3 : memref<2x1x1x1x1xi32> to memref<?x?x?x1x?xi32>
  linalg.conv_2d_ngchw_fgchw ins(%arg1, %arg2 : memref<?x?x?x?x?xi32>, memref<?x?x?x?x?xi32>) outs(%cast : memref<?x?x?x1x?xi32>)
  %1 = linalg.batch_vecmat ins(%arg4, %arg5 : tensor<?x1xf64>, tensor<?x?x?xf64>) outs(%arg4 : tensor<?x1xf64>) -> tensor<?x1xf64>
  %cst = arith.constant dense<-0.000000e+00> : tensor<1x1x1xf64>
  %cast_0 = tensor.cast %cst : tensor<1x1x1xf64> to tensor<1x1x1xf64>
  return %0, %1, %cast_0 : index, tensor<?x1xf64>, tensor<1x1x1xf64>
}
