// kind: invalid
// release: 21
// signature: bufferization.to_buffer-ToBufferOfCast-a9e9
// fault: When a cast is moved behind a to_buffer, the new buffer loses its memory space.
// report: https://github.com/llvm/llvm-project/pull/150511
func.func @f(%t: tensor<3xi16>) -> memref<?xi16, 2> {
  %c = tensor.cast %t : tensor<3xi16> to tensor<?xi16>
  %m = bufferization.to_buffer %c : tensor<?xi16> to memref<?xi16, 2>
  return %m : memref<?xi16, 2>
}
