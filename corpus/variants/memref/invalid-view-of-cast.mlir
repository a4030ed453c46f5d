func.func @f(%arg0: index, %arg1: memref<?xi8, strided<[?], offset: ?>>) -> memref<i8> {
  %cast = memref.cast %arg1 : memref<?xi8, strided<[?], offset: ?>> to memref<?xi8>
  %view = memref.view %cast[%arg0][] : memref<?xi8> to memref<i8>
  return %view : memref<i8>
}
// -----
func.func @f(%arg0: memref<1xi8, strided<[1], offset: ?>>, %arg1: index) -> memref<?x?x?xi8> {
  %cast = memref.cast %arg0 : memref<1xi8, strided<[1], offset: ?>> to memref<?xi8>
  %view = memref.view %cast[%arg1][%arg1, %arg1, %arg1] : memref<?xi8> to memref<?x?x?xi8>
  return %view : memref<?x?x?xi8>
}
