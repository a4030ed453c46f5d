func.func @f(%arg0: index) {
  %c0 = arith.constant 0 : index
  %0 = bufferization.alloc_tensor(%arg0, %c0) {memory_space = "scratch"} : tensor<?x?xi8>
  return
}
