func.func @f(%arg0: memref<?x?xbf16>, %arg1: memref<2x2x2x3xbf16, strided<[12, 6, 3, 1]>>, %arg2: memref<2x2x?xi32, strided<[2, 1, ?], offset: 1>>, %arg3: memref<?xi32, strided<[?], offset: 1>>, %arg4: i8, %arg5: bf16, %arg6: tensor<?xbf16>, %arg7: memref<?x1x1x1xi8, strided<[1, 1, 1, 1], offset: 1>>, %arg8: memref<?x1xi8>, %arg9: tensor<?x?x?x?xi32>, %arg10: tensor<1x1x1x1xi32>) -> (tensor<?xbf16>, tensor<?x?x?x1xi32>, bf16) {
  %cast = memref.cast %arg1 : memref<2x2x2x3xbf16, strided<[12, 6, 3, 1]>> to memref<?x?x?x?xbf16, strided<[12, 6, 3, 1]>>
  linalg.broadcast ins(%arg0 : memref<?x?xbf16>) outs(%cast : memref<?x?x?x?xbf16, strided<[12, 6, 3, 1]>>) dimensions = [1, 2] 
  %cast_0 = memref.cast %arg2 : memref<2x2x?xi32, strided<[2, 1, ?], offset: 1>> to memref<?x2x?xi32, strided<[2, 1, ?], offset: 1>>
  linalg.pooling_nwc_min ins(%cast_0, %arg3 : memref<?x2x?xi32, strided<[2, 1, ?], offset: 1>>, memref<?xi32, strided<[?], offset: 1>>) outs(%cast_0 : memref<?x2x?xi32, strided<[2, 1, ?], offset: 1>>)
  %generated = tensor.generate  {
    %c2_i8 = arith.constant 2 : i8
    %1 = arith.addi %arg4, %c2_i8 : i8
    %c-2_i8 = arith.constant -2 : i8
    %2 = arith.addi %c-2_i8, %1 : i8
    tensor.yield %arg5 : bf16
  } : tensor<bf16>
  %broadcasted = linalg.broadcast ins(%generated : tensor<bf16>) outs(%arg6 : tensor<?xbf16>) dimensions = [0] 
  %cast_1 = memref.cast %arg7 : memref<?x1x1x1xi8, strided<[1, 1, 1, 1], offset: 1>> to memref<?x?x?x?xi8, strided<[1, 1, 1, 1], offset: 1>>
  %cast_2 = memref.cast %arg8 : memref<?x1xi8> to memref<?x?xi8>
  linalg.pooling_nhwc_sum ins(%cast_1, %cast_2 : memref<?x?x?x?xi8, strided<[1, 1, 1, 1], offset: 1>>, memref<?x?xi8>) outs(%cast_1 : memref<?x?x?x?xi8, strided<[1, 1, 1, 1], offset: 1>>)
  %cast_3 = tensor.cast %arg10 : tensor<1x1x1x1xi32> to tensor<?x?x?x1xi32>
  %0 = linalg.conv_2d_nchw_fchw ins(%arg9, %arg9 : tensor<?x?x?x?xi32>, tensor<?x?x?x?xi32>) outs(%cast_3 : tensor<?x?x?x1xi32>) -> tensor<?x?x?x1xi32>
  %extracted = tensor.extract %generated[] : tensor<bf16>
  return %broadcasted, %0, %extracted : tensor<?xbf16>, tensor<?x?x?x1xi32>, bf16
}
