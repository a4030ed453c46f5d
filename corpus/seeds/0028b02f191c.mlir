func.func @f(%arg0: memref<1x?xf32>, %arg1: index, %arg2: index, %arg3: memref<?x?x?x?xi32>, %arg4: memref<2x?x?x1xi32>, %arg5: memref<?x?x?x?x?xi32>, %arg6: i1) -> vector<1xf32> {
  %cast = memref.cast %arg0 : memref<1x?xf32> to memref<?x?xf32, strided<[?, 1], offset: ?>>
  %0 = affine.vector_load %cast[symbol(%arg1) - 2, %arg2 + 4] : memref<?x?xf32, strided<[?, 1], offset: ?>>, vector<1xf32>
  %cast_0 = memref.cast %arg4 : memref<2x?x?x1xi32> to memref<2x?x?x?xi32>
  linalg.depthwise_conv_2d_nhwc_hwcm ins(%arg3, %cast_0 : memref<?x?x?x?xi32>, memref<2x?x?x?xi32>) outs(%arg5 : memref<?x?x?x?x?xi32>)
  scf.if %arg6 {
    memref.alloca_scope  {
      %c5 = arith.constant 5 : index
      %c0 = arith.constant 0 : index
      %alloc = memref.alloc(%c5, %c0) : memref<?x?xf32>
    }
  }
  return %0 : vector<1xf32>
}
