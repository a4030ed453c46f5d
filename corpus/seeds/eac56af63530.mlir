func.func @f(%arg0: memref<1x1x1xi32, strided<[?, ?, ?], offset: ?>>, %arg1: memref<1xi32, strided<[?], offset: 5>>) -> index {
  %0 = ub.poison : memref<1x1x?xi32, strided<[1, 1, 1]>>
  %cast = memref.cast %arg0 : memref<1x1x1xi32, strided<[?, ?, ?], offset: ?>> to memref<1x?x1xi32, strided<[?, ?, ?], offset: ?>>
  %cast_0 = memref.cast %0 : memref<1x1x?xi32, strided<[1, 1, 1]>> to memref<1x1x?xi32, strided<[1, 1, 1]>>
  linalg.pooling_ncw_max ins(%cast, %arg1 : memref<1x?x1xi32, strided<[?, ?, ?], offset: ?>>, memref<1xi32, strided<[?], offset: 5>>) outs(%cast_0 : memref<1x1x?xi32, strided<[1, 1, 1]>>)
  %cast_1 = memref.cast %cast_0 : memref<1x1x?xi32, strided<[1, 1, 1]>> to memref<?x?x1xi32, strided<[?, 1, ?], offset: ?>>
  %c2 = arith.constant 2 : index
  %dim = memref.dim %cast_1, %c2 : memref<?x?x1xi32, strided<[?, 1, ?], offset: ?>>
  return %dim : index
}
