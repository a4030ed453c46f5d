#map = affine_map<()[s0, s1, s2, s3] -> ((s0 + s2) * s1 + (s0 * s1) * s3)>
#map1 = affine_map<()[s0, s1, s2] -> (((s0 + s1 + s0 * s2) mod s1) floordiv s1)>
#map2 = affine_map<(d0) -> (d0 - 2)>
func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: memref<1xi32, strided<[1]>>) -> (index, index) {
  %c2 = arith.constant 2 : index
  %0 = affine.apply #map()[%arg0, %arg1, %c2, %arg2]
  %1 = affine.apply #map1()[%0, %arg3, %arg4]
  %2 = affine.for %arg7 = #map2(%arg5) to %arg5 iter_args(%arg8 = %1) -> (index) {
    %3 = affine.for %arg9 = 0 to 1 iter_args(%arg10 = %arg8) -> (index) {
      %alloca = memref.alloca(%arg1) : memref<?xi65>
      %cast = memref.cast %arg6 : memref<1xi32, strided<[1]>> to memref<?xi32, strided<[1]>>
      %c1 = arith.constant 1 : index
      affine.dma_start %alloca[0], %alloca[0], %cast[0], %c1 : memref<?xi65>, memref<?xi65>, memref<?xi32, strided<[1]>>
      affine.dma_wait %cast[0], %c1 : memref<?xi32, strided<[1]>>
      affine.yield %arg10 : index
    }
    affine.yield %3 : index
  }
  return %0, %2 : index, index
}
