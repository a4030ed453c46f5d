func.func @f(%arg0: memref<1xi8>, %arg1: memref<2xi8>) {
  %cast = memref.cast %arg1 : memref<2xi8> to memref<?xi8>
  memref.copy %cast, %arg0 : memref<?xi8> to memref<1xi8>
  return
}
