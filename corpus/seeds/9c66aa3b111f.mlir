func.func @f(%arg0: memref<3x?x3xi2>, %arg1: memref<3x0x?xi2>, %arg2: memref<?x0x?xi2>, %arg3: memref<1x3x?x2xi2>) {
  memref.copy %arg0, %arg0 : memref<3x?x3xi2> to memref<3x?x3xi2>
  memref.copy %arg0, %arg0 : memref<3x?x3xi2> to memref<3x?x3xi2>
  memref.copy %arg0, %arg0 : memref<3x?x3xi2> to memref<3x?x3xi2>
  memref.copy %arg0, %arg1 : memref<3x?x3xi2> to memref<3x0x?xi2>
  memref.copy %arg0, %arg2 : memref<3x?x3xi2> to memref<?x0x?xi2>
  memref.copy %arg3, %arg3 : memref<1x3x?x2xi2> to memref<1x3x?x2xi2>
  memref.copy %arg2, %arg2 : memref<?x0x?xi2> to memref<?x0x?xi2>
  memref.copy %arg3, %arg3 : memref<1x3x?x2xi2> to memref<1x3x?x2xi2>
  return
}
