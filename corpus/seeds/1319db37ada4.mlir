func.func @f(%arg0: vector<3x2xindex>, %arg1: tensor<?x?xf32>, %arg2: memref<?x?xf32, 3>, %arg3: memref<2x2xf32, strided<[1, 4], offset: ?>, 3>, %arg4: i16, %arg5: tensor<?x?xf32>) -> (tensor<?x?xf32>, vector<2x3xindex>, i8, i16) {
  %c-7579_i16 = arith.constant -7579 : i16
  %transposed = linalg.transpose ins(%arg1 : tensor<?x?xf32>) outs(%arg5 : tensor<?x?xf32>) permutation = [1, 0] 
  %cast = memref.cast %arg3 : memref<2x2xf32, strided<[1, 4], offset: ?>, 3> to memref<?x?xf32, strided<[1, 4], offset: ?>, 3>
  linalg.sqrt ins(%arg2 : memref<?x?xf32, 3>) outs(%cast : memref<?x?xf32, strided<[1, 4], offset: ?>, 3>)
  %0 = vector.transpose %arg0, [1, 0] : vector<3x2xindex> to vector<2x3xindex>
  %c8_i16 = arith.constant 8 : i16
  %1 = arith.shrsi %arg4, %c8_i16 : i16
  %2 = arith.trunci %1 : i16 to i8
  %3 = arith.extui %2 : i8 to i16
  %4 = arith.addi %3, %c-7579_i16 : i16
  return %transposed, %0, %2, %4 : tensor<?x?xf32>, vector<2x3xindex>, i8, i16
}
