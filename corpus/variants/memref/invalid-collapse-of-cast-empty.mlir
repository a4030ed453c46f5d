func.func @f(%arg0: memref<0x?xi8>) -> memref<?xi8> {
  %cast = memref.cast %arg0 : memref<0x?xi8> to memref<?x?xi8>
  %collapse_shape = memref.collapse_shape %cast [[0, 1]] : memref<?x?xi8> into memref<?xi8>
  return %collapse_shape : memref<?xi8>
}
// -----
func.func @f(%arg0: memref<2x9223372036854775807xi8>) -> memref<?xi8> {
  %cast = memref.cast %arg0 : memref<2x9223372036854775807xi8> to memref<2x?xi8>
  %collapse_shape = memref.collapse_shape %cast [[0, 1]] : memref<2x?xi8> into memref<?xi8>
  return %collapse_shape : memref<?xi8>
}
