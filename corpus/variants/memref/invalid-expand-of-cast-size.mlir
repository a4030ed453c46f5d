func.func @f(%arg0: memref<1xi8>) -> memref<1x?xi8> {
  %c2 = arith.constant 2 : index
  %cast = memref.cast %arg0 : memref<1xi8> to memref<?xi8>
  %expand_shape = memref.expand_shape %cast [[0, 1]] output_shape [1, %c2] : memref<?xi8> into memref<1x?xi8>
  return %expand_shape : memref<1x?xi8>
}
// -----
func.func @f(%arg0: memref<1x2xi8>) -> memref<?x1x?xi8> {
  %c1 = arith.constant 1 : index
  %cast = memref.cast %arg0 : memref<1x2xi8> to memref<?x?xi8>
  %expand_shape = memref.expand_shape %cast [[0], [1, 2]] output_shape [%c1, 1, %c1] : memref<?x?xi8> into memref<?x1x?xi8>
  return %expand_shape : memref<?x1x?xi8>
}
// -----
func.func @f(%arg0: memref<4x?xi8>) -> memref<?x2x?xi8> {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %c2 = arith.constant 2 : index
  %cast = memref.cast %arg0 : memref<4x?xi8> to memref<?x?xi8>
  %expand_shape = memref.expand_shape %cast [[0, 1], [2]] output_shape [%c2, 2, %c-9223372036854775808] : memref<?x?xi8> into memref<?x2x?xi8>
  return %expand_shape : memref<?x2x?xi8>
}
// -----
func.func @f(%arg0: index, %arg1: memref<?x1xi8>) -> memref<?x1x?xi8> {
  %c-1 = arith.constant -1 : index
  %cast = memref.cast %arg1 : memref<?x1xi8> to memref<?x?xi8>
  %expand_shape = memref.expand_shape %cast [[0], [1, 2]] output_shape [%arg0, 1, %c-1] : memref<?x?xi8> into memref<?x1x?xi8>
  return %expand_shape : memref<?x1x?xi8>
}
