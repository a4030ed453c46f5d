func.func @f(%arg0: tensor<i8, "packed">) -> tensor<i8> {
  %0 = bufferization.to_buffer %arg0 : tensor<i8, "packed"> to memref<i8>
  %1 = bufferization.to_tensor %0 : memref<i8> to tensor<i8>
  return %1 : tensor<i8>
}
// -----
func.func @f(%arg0: tensor<i8>) -> tensor<i8, "tiled"> {
  %0 = bufferization.to_buffer %arg0 : tensor<i8> to memref<i8>
  %1 = bufferization.to_tensor %0 : memref<i8> to tensor<i8, "tiled">
  return %1 : tensor<i8, "tiled">
}
// -----
func.func @f(%arg0: tensor<i8>) -> tensor<i8, {bounds = [64, 64, 64]}> {
  %0 = bufferization.to_buffer %arg0 : tensor<i8> to memref<i8>
  %1 = bufferization.to_tensor %0 : memref<i8> to tensor<i8, {bounds = [64, 64, 64]}>
  return %1 : tensor<i8, {bounds = [64, 64, 64]}>
}
// -----
func.func @f(%arg0: tensor<i8, {bounds = [64]}>, %arg1: tensor<i8>) -> (tensor<i8, {bounds = [64]}>, tensor<i8>) {
  %cast = tensor.cast %arg0 : tensor<i8, {bounds = [64]}> to tensor<i8>
  %0 = bufferization.to_buffer %arg1 : tensor<i8> to memref<i8>
  %1 = bufferization.to_tensor %0 : memref<i8> to tensor<i8, {bounds = [64]}>
  return %1, %cast : tensor<i8, {bounds = [64]}>, tensor<i8>
}
