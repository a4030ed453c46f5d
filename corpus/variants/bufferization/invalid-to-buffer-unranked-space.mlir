func.func @f(%arg0: memref<*xi8>) -> memref<*xi8, 1> {
  %0 = bufferization.to_tensor %arg0 : memref<*xi8> to tensor<*xi8>
  %1 = bufferization.to_buffer %0 : tensor<*xi8> to memref<*xi8, 1>
  return %1 : memref<*xi8, 1>
}
