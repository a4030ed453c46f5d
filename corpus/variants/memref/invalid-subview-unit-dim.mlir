func.func @f(%arg0: index, %arg1: memref<1x1x1xi8>) -> index {
  %c1 = arith.constant 1 : index
  %subview = memref.subview %arg1[0, 0, 0] [1, 1, %arg0] [2, 1, 1] : memref<1x1x1xi8> to memref<1x?xi8, strided<[2, 1]>>
  %dim = memref.dim %subview, %c1 : memref<1x?xi8, strided<[2, 1]>>
  return %dim : index
}
// -----
func.func @f(%arg0: memref<?x1xindex>) -> memref<1xindex, strided<[?]>> {
  %c1 = arith.constant 1 : index
  %subview = memref.subview %arg0[0, 0] [1, 1] [%c1, 1] : memref<?x1xindex> to memref<1xindex, strided<[?]>>
  return %subview : memref<1xindex, strided<[?]>>
}
// -----
func.func @f(%arg0: memref<?x?x?xi8>) -> memref<1x1xi8, strided<[?, 3], offset: ?>> {
  %c1 = arith.constant 1 : index
  %subview = memref.subview %arg0[2, 2, 2] [1, 1, 1] [%c1, 1, 3] : memref<?x?x?xi8> to memref<1x1xi8, strided<[?, 3], offset: ?>>
  return %subview : memref<1x1xi8, strided<[?, 3], offset: ?>>
}
