func.func @f(%arg0: memref<i4, 1>, %arg1: memref<i1, 1>, %arg2: memref<1x2x1xi8, 1>, %arg3: memref<?x1xi8, 1>, %arg4: memref<1x1x1xi8, 1>, %arg5: tensor<1xi4>) -> tensor<1x1xi4> {
  %0 = ub.poison : memref<i4, strided<[], offset: ?>, 1>
  %cast = memref.cast %arg0 : memref<i4, 1> to memref<i4, strided<[], offset: ?>, 1>
  linalg.select ins(%arg1, %0, %cast : memref<i1, 1>, memref<i4, strided<[], offset: ?>, 1>, memref<i4, strided<[], offset: ?>, 1>) outs(%cast : memref<i4, strided<[], offset: ?>, 1>)
  %cast_0 = memref.cast %arg2 : memref<1x2x1xi8, 1> to memref<1x?x1xi8, 1>
  %cast_1 = memref.cast %arg4 : memref<1x1x1xi8, 1> to memref<?x?x1xi8, 1>
  linalg.depthwise_conv_1d_nwc_wc ins(%cast_0, %arg3 : memref<1x?x1xi8, 1>, memref<?x1xi8, 1>) outs(%cast_1 : memref<?x?x1xi8, 1>)
  %1 = tensor.empty() : tensor<1x1xi4>
  %broadcasted = linalg.broadcast ins(%arg5 : tensor<1xi4>) outs(%1 : tensor<1x1xi4>) dimensions = [0] 
  return %broadcasted : tensor<1x1xi4>
}
