func.func @f(%arg0: memref<2x4x1x1xindex, strided<[?, ?, ?, ?], offset: ?>>, %arg1: index, %arg2: index) -> memref<1x2x1x1xindex, strided<[?, ?, ?, ?], offset: ?>> {
  %cast = memref.cast %arg0 : memref<2x4x1x1xindex, strided<[?, ?, ?, ?], offset: ?>> to memref<?x?x1x?xindex, strided<[?, ?, ?, ?], offset: ?>>
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %c0 = arith.constant 0 : index
  %subview = memref.subview %cast[0, %arg1, 0, %c0] [1, %c4, 1, %arg2] [%c1, %arg2, 1, 1] : memref<?x?x1x?xindex, strided<[?, ?, ?, ?], offset: ?>> to memref<1x?x1x?xindex, strided<[?, ?, ?, ?], offset: ?>>
  %c2 = arith.constant 2 : index
  %c2_0 = arith.constant 2 : index
  %subview_1 = memref.subview %subview[0, %c2, %arg1, 0] [1, 2, 1, 1] [2, 1, %arg2, %c2_0] : memref<1x?x1x?xindex, strided<[?, ?, ?, ?], offset: ?>> to memref<1x2x1x1xindex, strided<[?, ?, ?, ?], offset: ?>>
  return %subview_1 : memref<1x2x1x1xindex, strided<[?, ?, ?, ?], offset: ?>>
}
