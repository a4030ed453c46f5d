func.func @f(%arg0: f32, %arg1: f32, %arg2: f32, %arg3: f32, %arg4: index) {
  %from_elements = tensor.from_elements %arg0, %arg1, %arg2, %arg3, %arg0, %arg1 : tensor<1x2x1x3xf32>
  %cast = tensor.cast %from_elements : tensor<1x2x1x3xf32> to tensor<?x2x?x3xf32>
  %collapsed = tensor.collapse_shape %cast [[0], [1, 2, 3]] : tensor<?x2x?x3xf32> into tensor<?x?xf32>
  %c4 = arith.constant 4 : index
  %c3 = arith.constant 3 : index
  %c0 = arith.constant 0 : index
  %dim = tensor.dim %collapsed, %c0 : tensor<?x?xf32>
  %c3_0 = arith.constant 3 : index
  %alloca = memref.alloca(%c4, %c3, %dim, %c3_0) : memref<?x?x?x?xf32>
  %c3_1 = arith.constant 3 : index
  %c0_i64 = arith.constant 0 : i64
  %0 = arith.index_cast %c0_i64 : i64 to index
  %c0_2 = arith.constant 0 : index
  %c0_3 = arith.constant 0 : index
  memref.store %arg1, %alloca[%c3_1, %0, %c0_2, %c0_3] : memref<?x?x?x?xf32>
  %1 = memref.load %alloca[%c3_1, %0, %c0_2, %c0_3] : memref<?x?x?x?xf32>
  %c2 = arith.constant 2 : index
  %c1 = arith.constant 1 : index
  memref.store %1, %alloca[%c2, %c1, %arg4, %arg4] : memref<?x?x?x?xf32>
  return
}
