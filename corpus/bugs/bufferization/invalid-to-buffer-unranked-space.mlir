// kind: invalid
// rule: ToBufferToTensorFolding
// signature: bufferization.to_buffer-ToBufferToTensorFolding-a406
// fault: A round trip to an unranked memref becomes a memref.cast even across memory spaces.
// cause: foldToBufferToTensorPair
// releases: 16? 19? 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/208973
// source: campaign
func.func @move(%m: memref<*xi32, 3>) -> memref<*xi32, 1> {
  %t = bufferization.to_tensor %m : memref<*xi32, 3> to tensor<*xi32>
  %r = bufferization.to_buffer %t : tensor<*xi32> to memref<*xi32, 1>
  return %r : memref<*xi32, 1>
}
