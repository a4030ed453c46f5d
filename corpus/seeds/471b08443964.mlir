func.func @f(%arg0: memref<1x?x1x1xi32>, %arg1: memref<?x1xi32, "scratch">, %arg2: tensor<?x?x?x?x3xf16>, %arg3: tensor<?x?x?x?xf16>, %arg4: tensor<?x?x?x?xf16>, %arg5: f16, %arg6: tensor<?x?x?x?xi32>, %arg7: tensor<1x2x?x1xi32>, %arg8: tensor<1x1x1x1x?xi32>) -> (tensor<?x?x?x?xf16>, tensor<?x?x?x?x?xi32>) {
  %cast = memref.cast %arg0 : memref<1x?x1x1xi32> to memref<?x?x?x?xi32>
  linalg.pooling_nhwc_min ins(%cast, %arg1 : memref<?x?x?x?xi32>, memref<?x1xi32, "scratch">) outs(%cast : memref<?x?x?x?xi32>)
  %unpack = linalg.unpack %arg2 outer_dims_perm = [1, 3, 2, 0] inner_dims_pos = [2] inner_tiles = [3] into %arg3 : tensor<?x?x?x?x3xf16> -> tensor<?x?x?x?xf16>
  %0 = linalg.fill ins(%arg5 : f16) outs(%arg4 : tensor<?x?x?x?xf16>) -> tensor<?x?x?x?xf16>
  %1 = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%unpack : tensor<?x?x?x?xf16>) outs(%0 : tensor<?x?x?x?xf16>) -> tensor<?x?x?x?xf16>
  %cast_0 = tensor.cast %arg7 : tensor<1x2x?x1xi32> to tensor<?x2x?x?xi32>
  %cast_1 = tensor.cast %arg8 : tensor<1x1x1x1x?xi32> to tensor<?x?x?x?x?xi32>
  %2 = linalg.depthwise_conv_2d_nhwc_hwcm ins(%arg6, %cast_0 : tensor<?x?x?x?xi32>, tensor<?x2x?x?xi32>) outs(%cast_1 : tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>
  return %1, %2 : tensor<?x?x?x?xf16>, tensor<?x?x?x?x?xi32>
}
