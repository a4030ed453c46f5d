func.func @f(%arg0: index, %arg1: memref<?x4xf16>, %arg2: f16, %arg3: index) -> (f16, i1) {
  %alloc = memref.alloc() : memref<1xf16>
  %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %alloc : memref<1xf16> -> memref<f16>, index, index, index
  %c-4067328919138609336 = arith.constant -4067328919138609336 : index
  %0 = arith.cmpi ult, %arg0, %c-4067328919138609336 : index
  %1 = bufferization.clone %arg1 : memref<?x4xf16> to memref<?x4xf16>
  %alloc_0 = memref.alloc() : memref<1x1xf16>
  %cast = memref.cast %1 : memref<?x4xf16> to memref<?x?xf16>
  %c0 = arith.constant 0 : index
  memref.store %arg2, %cast[%c0, %arg0] : memref<?x?xf16>
  %cast_1 = memref.cast %cast : memref<?x?xf16> to memref<?x?xf16, strided<[?, ?], offset: ?>>
  %c2 = arith.constant 2 : index
  %alloc_2 = memref.alloc(%c2) : memref<4x?xf16>
  %c0_3 = arith.constant 0 : index
  memref.store %arg2, %alloc_2[%arg0, %c0_3] : memref<4x?xf16>
  %2 = memref.load %alloc_2[%arg0, %c0_3] : memref<4x?xf16>
  %3:3 = bufferization.dealloc (%base_buffer, %1, %alloc_0 : memref<f16>, memref<?x4xf16>, memref<1x1xf16>) if (%0, %0, %0) retain (%cast_1, %cast_1, %alloc_2 : memref<?x?xf16, strided<[?, ?], offset: ?>>, memref<?x?xf16, strided<[?, ?], offset: ?>>, memref<4x?xf16>)
  %cast_4 = memref.cast %alloc_2 : memref<4x?xf16> to memref<?x?xf16>
  affine.store %2, %cast_4[symbol(%c0_3), symbol(%arg3)] : memref<?x?xf16>
  return %2, %3#1 : f16, i1
}
