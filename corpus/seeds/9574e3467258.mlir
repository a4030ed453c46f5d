func.func @f(%arg0: i32, %arg1: index, %arg2: index, %arg3: index, %arg4: memref<1xi32>) -> (index, i32) {
  %alloc = memref.alloc() : memref<1xi32>
  %0 = memref.rank %alloc : memref<1xi32>
  memref.dealloc %alloc : memref<1xi32>
  %alloc_0 = memref.alloc() : memref<5xi32>
  memref.store %arg0, %alloc_0[%arg1] : memref<5xi32>
  %1 = memref.load %alloc_0[%arg1] : memref<5xi32>
  %cast = memref.cast %alloc_0 : memref<5xi32> to memref<5xi32>
  memref.dealloc %cast : memref<5xi32>
  %alloc_1 = memref.alloc() : memref<4x6xi32>
  memref.dealloc %alloc_1 : memref<4x6xi32>
  %alloc_2 = memref.alloc() : memref<1x1x2xi32>
  memref.store %arg0, %alloc_2[%arg2, %arg2, %arg3] : memref<1x1x2xi32>
  %cast_3 = memref.cast %alloc_2 : memref<1x1x2xi32> to memref<?x?x?xi32, strided<[2, ?, ?], offset: ?>>
  memref.dealloc %cast_3 : memref<?x?x?xi32, strided<[2, ?, ?], offset: ?>>
  %alloc_4 = memref.alloc() : memref<6x2x1xi32>
  %cast_5 = memref.cast %arg4 : memref<1xi32> to memref<?xi32>
  %c1 = arith.constant 1 : index
  %c1_6 = arith.constant 1 : index
  memref.dma_start %alloc_4[%arg1, %c1, %arg2], %alloc_4[%arg1, %c1, %arg2], %c1_6, %cast_5[%arg2] : memref<6x2x1xi32>, memref<6x2x1xi32>, memref<?xi32>
  memref.dma_wait %cast_5[%arg2], %c1_6 : memref<?xi32>
  return %0, %1 : index, i32
}
