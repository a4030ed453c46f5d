func.func @f(%arg0: memref<2x2xi32>, %arg1: index) -> i32 {
  %cast = memref.cast %arg0 : memref<2x2xi32> to memref<?x?xi32>
  %0 = ub.poison : memref<?xi32>
  %1 = ub.poison : index
  %c1 = arith.constant 1 : index
  affine.dma_start %cast[1, %1], %cast[1, %1], %0[0], %c1 : memref<?x?xi32>, memref<?x?xi32>, memref<?xi32>
  affine.dma_wait %0[0], %c1 : memref<?xi32>
  %2 = memref.load %cast[%arg1, %arg1] : memref<?x?xi32>
  return %2 : i32
}
