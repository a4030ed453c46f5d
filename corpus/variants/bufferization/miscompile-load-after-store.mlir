func.func @f(%arg0: i8, %arg1: tensor<i8>) -> i8 {
  %0 = bufferization.to_buffer %arg1 : tensor<i8> to memref<i8>
  memref.store %arg0, %0[] : memref<i8>
  %1 = memref.load %0[] : memref<i8>
  return %1 : i8
}
