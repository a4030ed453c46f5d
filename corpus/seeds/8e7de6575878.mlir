func.func @f(%arg0: tensor<2x?x2x?xi1>, %arg1: tensor<1x1x?x?xi1>, %arg2: i1, %arg3: tensor<2x1x2x1xi1>, %arg4: memref<2x1x2x1xi1>, %arg5: memref<1x2x1x1xi1, strided<[?, ?, ?, ?], offset: ?>>, %arg6: memref<?x?x1x?xi1>, %arg7: i1) -> tensor<?x1x2x1xi1> {
  %cast = tensor.cast %arg3 : tensor<2x1x2x1xi1> to tensor<?x1x2x1xi1>
  %0 = linalg.conv_2d_nhwc_hwcf_q ins(%arg0, %arg1, %arg2, %arg2 : tensor<2x?x2x?xi1>, tensor<1x1x?x?xi1>, i1, i1) outs(%cast : tensor<?x1x2x1xi1>) -> tensor<?x1x2x1xi1>
  %cast_0 = memref.cast %arg4 : memref<2x1x2x1xi1> to memref<2x1x2x?xi1>
  %cast_1 = memref.cast %arg5 : memref<1x2x1x1xi1, strided<[?, ?, ?, ?], offset: ?>> to memref<1x2x?x1xi1, strided<[?, ?, ?, ?], offset: ?>>
  linalg.conv_2d_nhwc_hwcf_q ins(%cast_0, %cast_1, %arg2, %arg2 : memref<2x1x2x?xi1>, memref<1x2x?x1xi1, strided<[?, ?, ?, ?], offset: ?>>, i1, i1) outs(%arg6 : memref<?x?x1x?xi1>)
  return %0 : tensor<?x1x2x1xi1>
}
