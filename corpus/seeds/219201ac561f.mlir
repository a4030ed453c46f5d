func.func @f(%arg0: memref<3x2xf32>, %arg1: memref<2xf32>, %arg2: memref<3xf32>, %arg3: index, %arg4: index, %arg5: index) -> vector<1x1xi1> {
  %cast = memref.cast %arg0 : memref<3x2xf32> to memref<?x?xf32>
  linalg.matvec ins(%cast, %arg1 : memref<?x?xf32>, memref<2xf32>) outs(%arg2 : memref<3xf32>)
  %0 = vector.create_mask %arg3, %arg4, %arg5 : vector<3x1x1xi1>
  %1 = vector.extract %0[1] : vector<1x1xi1> from vector<3x1x1xi1>
  return %1 : vector<1x1xi1>
}
