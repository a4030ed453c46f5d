func.func @f(%arg0: memref<1xi8>) -> memref<1xi8, strided<[?], offset: 1>> {
  %0 = bufferization.to_tensor %arg0 : memref<1xi8> to tensor<1xi8>
  %1 = bufferization.to_buffer %0 : tensor<1xi8> to memref<1xi8, strided<[?], offset: 1>>
  return %1 : memref<1xi8, strided<[?], offset: 1>>
}
// -----
func.func @f(%arg0: memref<?xi8>) -> memref<?xi8, strided<[?], offset: 5>> {
  %0 = bufferization.to_tensor %arg0 : memref<?xi8> to tensor<?xi8>
  %1 = bufferization.to_buffer %0 : tensor<?xi8> to memref<?xi8, strided<[?], offset: 5>>
  return %1 : memref<?xi8, strided<[?], offset: 5>>
}
// -----
func.func @f(%arg0: memref<?xi8, strided<[?], offset: 5>>) -> memref<?xi8, strided<[1], offset: ?>> {
  %0 = bufferization.to_tensor %arg0 : memref<?xi8, strided<[?], offset: 5>> to tensor<?xi8>
  %1 = bufferization.to_buffer %0 : tensor<?xi8> to memref<?xi8, strided<[1], offset: ?>>
  return %1 : memref<?xi8, strided<[1], offset: ?>>
}
