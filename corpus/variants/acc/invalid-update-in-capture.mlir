func.func @f(%arg0: memref<i8>, %arg1: memref<i8>, %arg2: i8) {
  acc.atomic.capture {
    acc.atomic.update %arg0 : memref<i8> {
    ^bb0(%arg3: i8):
      acc.yield %arg2 : i8
    }
    acc.atomic.read %arg1 = %arg0 : memref<i8>, memref<i8>, i32
  }
  return
}
