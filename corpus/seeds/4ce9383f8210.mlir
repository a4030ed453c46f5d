func.func @f() -> (memref<?xf32>, f32, memref<?xf32>) {
  %c3 = arith.constant 3 : index
  %alloc = memref.alloc(%c3) : memref<?xf32>
  %memspacecast = memref.memory_space_cast %alloc : memref<?xf32> to memref<?xf32, 1>
  %memspacecast_0 = memref.memory_space_cast %memspacecast : memref<?xf32, 1> to memref<?xf32, 1>
  %memspacecast_1 = memref.memory_space_cast %alloc : memref<?xf32> to memref<?xf32>
  %memspacecast_2 = memref.memory_space_cast %memspacecast_1 : memref<?xf32> to memref<?xf32>
  %c2 = arith.constant 2 : index
  %alloca = memref.alloca(%c2) : memref<?xf32>
  %cst = arith.constant 0xFF800000 : f32
  %c0 = arith.constant 0 : index
  memref.store %cst, %alloca[%c0] : memref<?xf32>
  %0 = memref.load %alloca[%c0] : memref<?xf32>
  %memspacecast_3 = memref.memory_space_cast %memspacecast_0 : memref<?xf32, 1> to memref<?xf32>
  return %memspacecast_2, %0, %memspacecast_3 : memref<?xf32>, f32, memref<?xf32>
}
