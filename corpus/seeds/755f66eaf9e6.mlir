func.func @f(%arg0: index, %arg1: index, %arg2: memref<index>, %arg3: memref<index>, %arg4: memref<index>) {
  %alloc = memref.alloc(%arg0) : memref<?xi1>
  %true = arith.constant true
  memref.store %true, %alloc[%arg1] : memref<?xi1>
  %0 = bufferization.clone %alloc : memref<?xi1> to memref<?xi1>
  %true_0 = arith.constant true
  scf.if %true_0 {
    %1 = bufferization.clone %0 : memref<?xi1> to memref<?xi1>
    %cast = memref.cast %1 : memref<?xi1> to memref<*xi1>
    memref.dealloc %cast : memref<*xi1>
    memref.store %arg1, %arg2[] : memref<index>
  }
  scf.if %true_0 {
    memref.store %arg0, %arg3[] : memref<index>
  } else {
    memref.store %arg1, %arg4[] : memref<index>
  }
  return
}
