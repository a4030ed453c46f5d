func.func @f(%arg0: memref<5x?x3xindex>) -> memref<?xindex> {
  %cast = memref.cast %arg0 : memref<5x?x3xindex> to memref<5x?x?xindex>
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %expand_shape = memref.expand_shape %cast [[0], [1, 2], [3, 4]] output_shape [5, 4, %c1, %c3, %c-9223372036854775808] : memref<5x?x?xindex> into memref<5x4x?x?x?xindex>
  %cast_0 = memref.cast %expand_shape : memref<5x4x?x?x?xindex> to memref<5x?x?x?x?xindex>
  %collapse_shape = memref.collapse_shape %cast_0 [[0, 1, 2, 3, 4]] : memref<5x?x?x?x?xindex> into memref<?xindex>
  return %collapse_shape : memref<?xindex>
}
