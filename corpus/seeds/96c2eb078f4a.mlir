func.func @f(%arg0: index) -> index {
  %0 = ub.poison : memref<2xi32>
  %cast = memref.cast %0 : memref<2xi32> to memref<2xi32, strided<[1]>>
  %expand_shape = memref.expand_shape %cast [[0]] output_shape [2] : memref<2xi32, strided<[1]>> into memref<2xi32>
  %expand_shape_0 = memref.expand_shape %expand_shape [[0, 1]] output_shape [2, 1] : memref<2xi32> into memref<2x1xi32>
  %dim = memref.dim %expand_shape_0, %arg0 : memref<2x1xi32>
  memref.copy %expand_shape_0, %expand_shape_0 : memref<2x1xi32> to memref<2x1xi32>
  return %dim : index
}
