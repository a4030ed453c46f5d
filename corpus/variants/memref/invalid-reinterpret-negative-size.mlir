func.func @f(%arg0: memref<?xi8>) -> memref<1xi8, strided<[1], offset: ?>> {
  %c-1 = arith.constant -1 : index
  %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [%c-1], sizes: [1], strides: [1] : memref<?xi8> to memref<1xi8, strided<[1], offset: ?>>
  return %reinterpret_cast : memref<1xi8, strided<[1], offset: ?>>
}
// -----
func.func @f(%arg0: memref<1xi8>) -> memref<1xi8, strided<[?]>> {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [1], strides: [%c-9223372036854775808] : memref<1xi8> to memref<1xi8, strided<[?]>>
  return %reinterpret_cast : memref<1xi8, strided<[?]>>
}
