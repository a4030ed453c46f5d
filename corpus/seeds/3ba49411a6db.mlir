func.func @f(%arg0: index) -> memref<?xf32, 1> {
  %c4 = arith.constant 4 : index
  %generated = tensor.generate %c4 {
  ^bb0(%arg1: index):
    %2 = arith.index_cast %arg1 : index to i32
    %3 = arith.sitofp %2 : i32 to f32
    %4 = arith.fptoui %3 : f32 to i32
    tensor.yield %3 : f32
  } : tensor<?xf32>
  %0 = bufferization.to_buffer %generated : tensor<?xf32> to memref<?xf32, 1>
  %c1 = arith.constant 1 : index
  %1 = memref.load %0[%c1] : memref<?xf32, 1>
  memref.store %1, %0[%arg0] : memref<?xf32, 1>
  return %0 : memref<?xf32, 1>
}
