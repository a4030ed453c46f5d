func.func @f(%arg0: bf16, %arg1: index) -> (index, memref<?x?xbf16>, index) {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %0 = index.and %c-9223372036854775808, %c-9223372036854775808
  %alloc = memref.alloc() {alignment = 64 : i64} : memref<3x4xbf16>
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  memref.store %arg0, %alloc[%c0, %c2] : memref<3x4xbf16>
  %expand_shape = memref.expand_shape %alloc [[0], [1, 2]] output_shape [3, 2, 2] : memref<3x4xbf16> into memref<3x2x2xbf16>
  %collapse_shape = memref.collapse_shape %expand_shape [[0, 1], [2]] : memref<3x2x2xbf16> into memref<6x2xbf16>
  %cast = memref.cast %collapse_shape : memref<6x2xbf16> to memref<?x?xbf16>
  %c3 = arith.constant 3 : index
  %c1 = arith.constant 1 : index
  %c2_0 = arith.constant 2 : index
  %c1_1 = arith.constant 1 : index
  %expand_shape_2 = memref.expand_shape %cast [[0, 1, 2], [3, 4]] output_shape [%c3, 2, %c1, %c2_0, %c1_1] : memref<?x?xbf16> into memref<?x2x?x?x?xbf16>
  %dim = memref.dim %expand_shape_2, %arg1 : memref<?x2x?x?x?xbf16>
  return %0, %cast, %dim : index, memref<?x?xbf16>, index
}
