func.func @f(%arg0: memref<1x?x?x?xf32, 3>, %arg1: i1, %arg2: memref<2x2x2x2xf32>) -> (i1, i1, i1, index) {
  %c0 = arith.constant 0 : index
  %c0_0 = arith.constant 0 : index
  %0 = index.maxs %c0, %c0_0
  %1 = index.maxs %0, %c0_0
  %2 = bufferization.clone %arg0 : memref<1x?x?x?xf32, 3> to memref<1x?x?x?xf32, 3>
  %3 = arith.xori %arg1, %arg1 : i1
  %4 = bufferization.dealloc (%2 : memref<1x?x?x?xf32, 3>) if (%3) retain (%2 : memref<1x?x?x?xf32, 3>)
  %5 = bufferization.clone %arg2 : memref<2x2x2x2xf32> to memref<2x2x2x2xf32>
  %base_buffer, %offset, %sizes:4, %strides:4 = memref.extract_strided_metadata %5 : memref<2x2x2x2xf32> -> memref<f32>, index, index, index, index, index, index, index, index, index
  %alloc = memref.alloc() : memref<1x1x2x1xf32>
  %6:3 = bufferization.dealloc (%base_buffer, %alloc : memref<f32>, memref<1x1x2x1xf32>) if (%4, %4) retain (%2, %5, %2 : memref<1x?x?x?xf32, 3>, memref<2x2x2x2xf32>, memref<1x?x?x?xf32, 3>)
  return %6#0, %6#1, %6#2, %1 : i1, i1, i1, index
}
