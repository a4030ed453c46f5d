func.func @f(%arg0: memref<i8>, %arg1: memref<i8>) {
  omp.atomic.capture {
    omp.atomic.read %arg1 = %arg0 : memref<i8>, memref<i8>, i32
    omp.atomic.update %arg0 : memref<i8> {
    ^bb0(%arg2: i8):
      omp.yield(%arg2 : i8)
    }
  }
  return
}
