func.func @f(%arg0: f32, %arg1: i16) -> tensor<3xf32> {
  %from_elements = tensor.from_elements %arg0, %arg0, %arg0 : tensor<3xf32>
  %reduced:2 = linalg.reduce ins(%from_elements, %from_elements : tensor<3xf32>, tensor<3xf32>) outs(%from_elements, %from_elements : tensor<3xf32>, tensor<3xf32>) dimensions = [] 
    (%in: f32, %in_1: f32, %init: f32, %init_2: f32) {
      %c-32768_i16 = arith.constant -32768 : i16
      %0 = arith.subi %arg1, %c-32768_i16 overflow<nsw, nuw> : i16
      %c-32767_i16 = arith.constant -32767 : i16
      %1 = arith.addi %0, %c-32767_i16 overflow<nsw, nuw> : i16
      %c-32768_i16_3 = arith.constant -32768 : i16
      %2 = arith.subi %1, %c-32768_i16_3 : i16
      %3 = arith.subf %init_2, %init_2 : f32
      linalg.yield %3, %3 : f32, f32
    }
  %alloc = memref.alloc() : memref<4xf32>
  %c0 = arith.constant 0 : index
  memref.store %arg0, %alloc[%c0] : memref<4xf32>
  %cast = memref.cast %alloc : memref<4xf32> to memref<?xf32, strided<[1], offset: ?>>
  %cast_0 = memref.cast %alloc : memref<4xf32> to memref<?xf32>
  linalg.floor ins(%cast : memref<?xf32, strided<[1], offset: ?>>) outs(%cast_0 : memref<?xf32>)
  return %reduced#0 : tensor<3xf32>
}
