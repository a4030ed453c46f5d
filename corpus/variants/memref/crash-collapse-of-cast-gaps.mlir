func.func @f(%arg0: memref<2x2xi8, strided<[9, 3]>>) -> memref<4xi8, strided<[?]>> {
  %cast = memref.cast %arg0 : memref<2x2xi8, strided<[9, 3]>> to memref<2x2xi8, strided<[?, ?]>>
  %collapse_shape = memref.collapse_shape %cast [[0, 1]] : memref<2x2xi8, strided<[?, ?]>> into memref<4xi8, strided<[?]>>
  return %collapse_shape : memref<4xi8, strided<[?]>>
}
// -----
func.func @f(%arg0: memref<?x2xi8, strided<[1, 6], offset: ?>>) -> memref<?xi8, strided<[?], offset: ?>> {
  %cast = memref.cast %arg0 : memref<?x2xi8, strided<[1, 6], offset: ?>> to memref<?x2xi8, strided<[?, ?], offset: ?>>
  %collapse_shape = memref.collapse_shape %cast [[0, 1]] : memref<?x2xi8, strided<[?, ?], offset: ?>> into memref<?xi8, strided<[?], offset: ?>>
  return %collapse_shape : memref<?xi8, strided<[?], offset: ?>>
}
