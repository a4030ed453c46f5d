func.func @f(%arg0: memref<1xi8>) -> memref<2xi8, strided<[1]>> {
  %cast = memref.cast %arg0 : memref<1xi8> to memref<?xi8>
  %subview = memref.subview %cast[0] [2] [1] : memref<?xi8> to memref<2xi8, strided<[1]>>
  return %subview : memref<2xi8, strided<[1]>>
}
// -----
func.func @f(%arg0: memref<1xindex>) -> memref<2xindex, strided<[1]>> {
  %cast = memref.cast %arg0 : memref<1xindex> to memref<?xindex>
  %subview = memref.subview %cast[0] [2] [1] : memref<?xindex> to memref<2xindex, strided<[1]>>
  return %subview : memref<2xindex, strided<[1]>>
}
// -----
func.func @f(%arg0: memref<1xi8>) -> memref<1xi8, strided<[1], offset: 1>> {
  %cast = memref.cast %arg0 : memref<1xi8> to memref<?xi8>
  %subview = memref.subview %cast[1] [1] [1] : memref<?xi8> to memref<1xi8, strided<[1], offset: 1>>
  return %subview : memref<1xi8, strided<[1], offset: 1>>
}
