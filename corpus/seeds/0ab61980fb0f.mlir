func.func @f(%arg0: memref<1xindex, 1>, %arg1: memref<2x2xi128, 1>) -> (index, memref<?xi128, 1>) {
  %alloca = memref.alloca() {alignment = 64 : i64} : memref<4xi128, 1>
  %cast = memref.cast %alloca : memref<4xi128, 1> to memref<?xi128, 1>
  %cast_0 = memref.cast %arg1 : memref<2x2xi128, 1> to memref<2x2xi128, strided<[2, 1]>, 1>
  %cast_1 = memref.cast %alloca : memref<4xi128, 1> to memref<?xi128, 1>
  %reshape = memref.reshape %cast_1(%arg0) : (memref<?xi128, 1>, memref<1xindex, 1>) -> memref<4xi128, 1>
  %cast_2 = memref.cast %reshape : memref<4xi128, 1> to memref<?xi128, 1>
  %alloca_3 = memref.alloca() : memref<2xindex, 1>
  %c2 = arith.constant 2 : index
  %c0 = arith.constant 0 : index
  memref.store %c2, %alloca_3[%c0] : memref<2xindex, 1>
  %c2_4 = arith.constant 2 : index
  %c1 = arith.constant 1 : index
  memref.store %c2_4, %alloca_3[%c1] : memref<2xindex, 1>
  %reshape_5 = memref.reshape %cast_2(%alloca_3) : (memref<?xi128, 1>, memref<2xindex, 1>) -> memref<2x2xi128, 1>
  %c100 = arith.constant 100 : index
  %dim = memref.dim %reshape_5, %c100 : memref<2x2xi128, 1>
  return %dim, %cast : index, memref<?xi128, 1>
}
