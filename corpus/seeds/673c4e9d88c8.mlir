func.func @f(%arg0: tensor<2x?x2x?xi8>, %arg1: tensor<1x1x?x?xi8>, %arg2: i8, %arg3: tensor<2x1x2x1xi8>, %arg4: memref<2x1x2x1xi8>, %arg5: memref<1x2x1x1xi8, strided<[?, ?, ?, ?], offset: ?>>, %arg6: memref<?x?x1x?xi8>) -> tensor<?x1x2x1xi8> {
  %cast = tensor.cast %arg3 : tensor<2x1x2x1xi8> to tensor<?x1x2x1xi8>
  %0 = linalg.conv_2d_nhwc_hwcf_q ins(%arg0, %arg1, %arg2, %arg2 : tensor<2x?x2x?xi8>, tensor<1x1x?x?xi8>, i8, i8) outs(%cast : tensor<?x1x2x1xi8>) -> tensor<?x1x2x1xi8>
  %cast_0 = memref.cast %arg4 : memref<2x1x2x1xi8> to memref<2x1x2x?xi8>
  %cast_1 = memref.cast %arg5 : memref<1x2x1x1xi8, strided<[?, ?, ?, ?], offset: ?>> to memref<1x2x?x1xi8, strided<[?, ?, ?, ?], offset: ?>>
  linalg.conv_2d_nhwc_hwcf_q ins(%cast_0, %cast_1, %arg2, %arg2 : memref<2x1x2x?xi8>, memref<1x2x?x1xi8, strided<[?, ?, ?, ?], offset: ?>>, i8, i8) outs(%arg6 : memref<?x?x1x?xi8>)
  return %0 : tensor<?x1x2x1xi8>
}
