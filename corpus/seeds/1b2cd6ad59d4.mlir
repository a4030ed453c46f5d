func.func @f(%arg0: i16, %arg1: vector<1xi16>) -> memref<i16, strided<[], offset: ?>, 1> {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %alloc = memref.alloc(%c1, %c2) : memref<?x?xi16, 1>
  %c0 = arith.constant 0 : index
  %c0_0 = arith.constant 0 : index
  memref.store %arg0, %alloc[%c0, %c0_0] : memref<?x?xi16, 1>
  %subview = memref.subview %alloc[0, 0] [1, 2] [1, 1] : memref<?x?xi16, 1> to memref<1x2xi16, strided<[?, 1]>, 1>
  %c0_1 = arith.constant 0 : index
  %subview_2 = memref.subview %subview[%c1, %c0_1] [1, 1] [1, -1] : memref<1x2xi16, strided<[?, 1]>, 1> to memref<i16, strided<[], offset: ?>, 1>
  %cast = memref.cast %subview : memref<1x2xi16, strided<[?, 1]>, 1> to memref<?x?xi16, strided<[?, 1], offset: ?>, 1>
  %0 = vector.constant_mask [1] : vector<1xi1>
  vector.maskedstore %cast[%c0_1, %c0_1], %0, %arg1 : memref<?x?xi16, strided<[?, 1], offset: ?>, 1>, vector<1xi1>, vector<1xi16>
  return %subview_2 : memref<i16, strided<[], offset: ?>, 1>
}
