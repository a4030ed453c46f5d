func.func @f(%arg0: index) -> (tensor<?x?xf16>, tensor<?x?xf16>) {
  %c2 = arith.constant 2 : index
  %0 = tensor.empty(%arg0, %c2) : tensor<?x?xf16>
  %1 = bufferization.to_buffer %0 read_only : tensor<?x?xf16> to memref<?x?xf16, strided<[4, 2], offset: ?>>
  %2 = bufferization.to_tensor %1 : memref<?x?xf16, strided<[4, 2], offset: ?>> to tensor<?x?xf16>
  %3 = bufferization.to_buffer %2 : tensor<?x?xf16> to memref<?x?xf16>
  %4 = bufferization.to_tensor %3 writable : memref<?x?xf16> to tensor<?x?xf16>
  return %2, %4 : tensor<?x?xf16>, tensor<?x?xf16>
}
