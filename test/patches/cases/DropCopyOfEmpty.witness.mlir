// Fault: the new allocation is built without the memory space.
func.func @f(%n: index) -> tensor<?x4xf32> {
  %e = tensor.empty(%n) : tensor<?x4xf32>
  %r = bufferization.alloc_tensor() copy(%e) {memory_space = 1 : i64} : tensor<?x4xf32>
  return %r : tensor<?x4xf32>
}
