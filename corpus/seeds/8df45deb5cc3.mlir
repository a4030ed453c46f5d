func.func @f(%arg0: tensor<1x7xi64>, %arg1: index, %arg2: memref<1xi64>) -> (tensor<0x0xi64>, i64, tensor<0x3xi64>, i64, memref<0x?xi64>, memref<0x?xi64>, i64) {
  %alloca = memref.alloca() : memref<0x0xi64>
  %0 = bufferization.to_tensor %alloca restrict writable : memref<0x0xi64> to tensor<0x0xi64>
  %extracted = tensor.extract %arg0[%arg1, %arg1] : tensor<1x7xi64>
  %1 = bufferization.alloc_tensor() : tensor<2x6xi64>
  %2 = tensor.empty() : tensor<0x3xi64>
  %extracted_0 = tensor.extract %1[%arg1, %arg1] : tensor<2x6xi64>
  %3 = bufferization.to_tensor %alloca : memref<0x0xi64> to tensor<0x0xi64>
  %cast = tensor.cast %3 : tensor<0x0xi64> to tensor<0x?xi64>
  %dim = tensor.dim %cast, %arg1 : tensor<0x?xi64>
  %4 = bufferization.to_buffer %cast : tensor<0x?xi64> to memref<0x?xi64>
  %5 = bufferization.to_buffer %cast : tensor<0x?xi64> to memref<0x?xi64>
  %alloca_1 = memref.alloca() : memref<1x0xi64>
  %6 = memref.load %arg2[%dim] : memref<1xi64>
  %alloc = memref.alloc() : memref<8x0xi64>
  %7 = bufferization.clone %alloc : memref<8x0xi64> to memref<?x0xi64, strided<[?, 1], offset: ?>>
  memref.dealloc %7 : memref<?x0xi64, strided<[?, 1], offset: ?>>
  return %0, %extracted, %2, %extracted_0, %4, %5, %6 : tensor<0x0xi64>, i64, tensor<0x3xi64>, i64, memref<0x?xi64>, memref<0x?xi64>, i64
}
