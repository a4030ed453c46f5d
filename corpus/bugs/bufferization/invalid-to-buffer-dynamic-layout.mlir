// kind: invalid
// rule: ToBufferToTensorFolding
// signature: bufferization.to_buffer-ToBufferToTensorFolding-1303
// fault: A round trip to another layout becomes an allocation and a copy, but the allocation gets no operands for the dynamic offset and strides.
// cause: castOrReallocMemRefValue
// releases: 16? 19? 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @relayout(%m: memref<4xi32, strided<[?]>>) -> memref<4xi32, strided<[1], offset: ?>> {
  %t = bufferization.to_tensor %m : memref<4xi32, strided<[?]>> to tensor<4xi32>
  %r = bufferization.to_buffer %t : tensor<4xi32> to memref<4xi32, strided<[1], offset: ?>>
  return %r : memref<4xi32, strided<[1], offset: ?>>
}
