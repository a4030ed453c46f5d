#map = affine_map<(d0) -> (d0 - 3)>
func.func @f(%arg0: memref<?x3x2xi8, 1>, %arg1: index, %arg2: index, %arg3: memref<i8>, %arg4: tensor<2xindex>, %arg5: tensor<?xindex>) -> (vector<1xi8>, i8, memref<i8, strided<[], offset: ?>>, index) {
  %c8 = arith.constant 8 : index
  %0 = affine.vector_load %arg0[symbol(%arg1) - 1, symbol(%arg2), symbol(%c8) - 7] : memref<?x3x2xi8, 1>, vector<1xi8>
  %cast = tensor.cast %arg5 : tensor<?xindex> to tensor<?xindex>
  %1 = shape.concat %arg4, %cast : tensor<2xindex>, tensor<?xindex> -> tensor<?xindex>
  %c0_i64 = arith.constant 0 : i64
  %2 = arith.index_cast %c0_i64 : i64 to index
  %dim = tensor.dim %1, %2 : tensor<?xindex>
  %3 = shape.shape_of %1 : tensor<?xindex> -> tensor<?xindex>
  %4 = shape.rank %3 : tensor<?xindex> -> index
  %5 = affine.apply #map(%arg2)
  %cast_0 = memref.cast %arg0 : memref<?x3x2xi8, 1> to memref<?x3x?xi8, 1>
  %6 = affine.load %cast_0[(symbol(%5) ceildiv 4) mod 2, %4, 1] : memref<?x3x?xi8, 1>
  %cast_1 = memref.cast %arg3 : memref<i8> to memref<i8, strided<[], offset: ?>>
  %7 = affine.load %cast_1[] : memref<i8, strided<[], offset: ?>>
  affine.store %7, %cast_1[] : memref<i8, strided<[], offset: ?>>
  return %0, %6, %cast_1, %dim : vector<1xi8>, i8, memref<i8, strided<[], offset: ?>>, index
}
