func.func @f(%arg0: index, %arg1: memref<2x4xf32, 3>, %arg2: memref<?x?xf32>, %arg3: memref<?x?xindex, 1>) -> (index, index, index) {
  %c127 = arith.constant 127 : index
  %c1 = arith.constant 1 : index
  memref.store %arg0, %arg3[%c1, %arg0] : memref<?x?xindex, 1>
  %cast = memref.cast %arg1 : memref<2x4xf32, 3> to memref<?x?xf32, 3>
  linalg.min ins(%cast, %cast : memref<?x?xf32, 3>, memref<?x?xf32, 3>) outs(%arg2 : memref<?x?xf32>)
  %0 = ub.poison : memref<?x?xf32, 1>
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c3_0 = arith.constant 3 : index
  %1 = scf.for %arg4 = %c2 to %c3 step %c3_0 iter_args(%arg5 = %c3) -> (index) {
    linalg.max ins(%cast, %arg2 : memref<?x?xf32, 3>, memref<?x?xf32>) outs(%0 : memref<?x?xf32, 1>)
    %c1_2 = arith.constant 1 : index
    scf.yield %c1_2 : index
  }
  %c2_1 = arith.constant 2 : index
  return %1, %c2_1, %c127 : index, index, index
}
