func.func @f(%arg0: index) -> index {
  %c-1 = arith.constant -1 : index
  %memref = gpu.alloc  (%arg0) : memref<?xi8>
  %dim = memref.dim %memref, %c-1 : memref<?xi8>
  return %dim : index
}
