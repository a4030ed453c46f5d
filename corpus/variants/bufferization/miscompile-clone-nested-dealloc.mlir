func.func @f(%arg0: i1, %arg1: memref<i8>) -> i8 {
  %0 = bufferization.clone %arg1 : memref<i8> to memref<i8>
  scf.if %arg0 {
    memref.dealloc %arg1 : memref<i8>
  }
  %1 = memref.load %0[] : memref<i8>
  memref.dealloc %0 : memref<i8>
  return %1 : i8
}
