func.func @f(%arg0: index, %arg1: index, %arg2: index) -> (memref<?xf32>, memref<*xf32>, tensor<1x?x1xi4, "packed">) {
  %0 = ub.poison : memref<f32, strided<[], offset: ?>>
  %c8303934302360359111 = arith.constant 8303934302360359111 : index
  %1 = arith.addi %arg2, %c8303934302360359111 : index
  %2 = arith.addi %1, %arg1 : index
  %3 = arith.addi %2, %1 : index
  %alloc = memref.alloc() {alignment = 64 : i64} : memref<6xf32>
  %cst = arith.constant 1.000000e+00 : f32
  memref.store %cst, %alloc[%arg0] : memref<6xf32>
  %cast = memref.cast %alloc : memref<6xf32> to memref<?xf32>
  %4:3 = scf.execute_region -> (memref<?xf32>, memref<*xf32>, tensor<1x?x1xi4, "packed">) {
    %subview = memref.subview %cast[%3] [1] [1] : memref<?xf32> to memref<f32, strided<[], offset: ?>>
    %subview_0 = memref.subview %0[] [] [] : memref<f32, strided<[], offset: ?>> to memref<f32, strided<[], offset: ?>>
    %alloc_1 = memref.alloc(%arg1) : memref<?xf32>
    %expand_shape = memref.expand_shape %subview_0 [] output_shape [1] : memref<f32, strided<[], offset: ?>> into memref<1xf32, strided<[1], offset: ?>>
    %cast_2 = memref.cast %expand_shape : memref<1xf32, strided<[1], offset: ?>> to memref<*xf32>
    %5 = tensor.empty(%arg2) : tensor<1x?x1xi4, "packed">
    scf.yield %alloc_1, %cast_2, %5 : memref<?xf32>, memref<*xf32>, tensor<1x?x1xi4, "packed">
  }
  return %4#0, %4#1, %4#2 : memref<?xf32>, memref<*xf32>, tensor<1x?x1xi4, "packed">
}
