func.func @f(%arg0: index, %arg1: index) -> memref<1x1x3xf32, strided<[2, 2, 6], offset: ?>, "scratch"> {
  %0 = ub.poison : memref<3x1x1xf32, strided<[6, 2, 2], offset: ?>, "scratch">
  %transpose = memref.transpose %0 (d0, d1, d2) -> (d0, d1, d2) : memref<3x1x1xf32, strided<[6, 2, 2], offset: ?>, "scratch"> to memref<3x1x1xf32, strided<[6, 2, 2], offset: ?>, "scratch">
  %transpose_0 = memref.transpose %transpose (d0, d1, d2) -> (d1, d2, d0) : memref<3x1x1xf32, strided<[6, 2, 2], offset: ?>, "scratch"> to memref<1x1x3xf32, strided<[2, 2, 6], offset: ?>, "scratch">
  %transpose_1 = memref.transpose %transpose_0 (d0, d1, d2) -> (d0, d2, d1) : memref<1x1x3xf32, strided<[2, 2, 6], offset: ?>, "scratch"> to memref<1x3x1xf32, strided<[2, 6, 2], offset: ?>, "scratch">
  %transpose_2 = memref.transpose %transpose_1 (d0, d1, d2) -> (d2, d1, d0) : memref<1x3x1xf32, strided<[2, 6, 2], offset: ?>, "scratch"> to memref<1x3x1xf32, strided<[2, 6, 2], offset: ?>, "scratch">
  %transpose_3 = memref.transpose %transpose_2 (d0, d1, d2) -> (d2, d0, d1) : memref<1x3x1xf32, strided<[2, 6, 2], offset: ?>, "scratch"> to memref<1x1x3xf32, strided<[2, 2, 6], offset: ?>, "scratch">
  %transpose_4 = memref.transpose %transpose_3 (d0, d1, d2) -> (d1, d0, d2) : memref<1x1x3xf32, strided<[2, 2, 6], offset: ?>, "scratch"> to memref<1x1x3xf32, strided<[2, 2, 6], offset: ?>, "scratch">
  %alloc = memref.alloc()[%arg0] : memref<4x3xf32, strided<[3, 1], offset: ?>, "scratch">
  %1 = ub.poison : f32
  memref.store %1, %alloc[%arg0, %arg1] : memref<4x3xf32, strided<[3, 1], offset: ?>, "scratch">
  return %transpose_4 : memref<1x1x3xf32, strided<[2, 2, 6], offset: ?>, "scratch">
}
