func.func @f(%arg0: memref<1xi8>) -> memref<1xi8, strided<[0]>> {
  %cast = memref.cast %arg0 : memref<1xi8> to memref<?xi8>
  %subview = memref.subview %cast[0] [1] [0] : memref<?xi8> to memref<1xi8, strided<[0]>>
  return %subview : memref<1xi8, strided<[0]>>
}
