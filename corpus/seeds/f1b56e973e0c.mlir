func.func @f(%arg0: memref<2x2xi8>, %arg1: tensor<?xf32>, %arg2: f32, %arg3: memref<i8>, %arg4: index, %arg5: memref<2x2x?x3xf16>, %arg6: memref<2x?x2x3xf16>, %arg7: memref<2x?x0x2xf16>) -> (memref<i8>, i8, memref<2x2xi8, strided<[?, 1]>>, memref<1xi8>, memref<2x2xi8>, tensor<?xf32>) {
  %0 = ub.poison : memref<2x?xi8>
  %c-1_i8 = arith.constant -1 : i8
  %padded = tensor.pad %arg1 low[0] high[0] {
  ^bb0(%arg8: index):
    tensor.yield %arg2 : f32
  } : tensor<?xf32> to tensor<?xf32>
  memref.store %c-1_i8, %arg3[] : memref<i8>
  %expand_shape = memref.expand_shape %arg3 [] output_shape [] : memref<i8> into memref<i8>
  %collapse_shape = memref.collapse_shape %arg0 [[0], [1]] : memref<2x2xi8> into memref<2x2xi8>
  %subview = memref.subview %0[0, %arg4] [2, 2] [1, 1] : memref<2x?xi8> to memref<2x2xi8, strided<[?, 1], offset: ?>>
  %cast = memref.cast %subview : memref<2x2xi8, strided<[?, 1], offset: ?>> to memref<2x2xi8, strided<[?, 1]>>
  %c2 = arith.constant 2 : index
  %c0 = arith.constant 0 : index
  affine.store %c-1_i8, %0[symbol(%c0), symbol(%c2) floordiv -1] : memref<2x?xi8>
  %1 = memref.load %cast[%c2, %c0] : memref<2x2xi8, strided<[?, 1]>>
  %collapse_shape_0 = memref.collapse_shape %cast [[0], [1]] : memref<2x2xi8, strided<[?, 1]>> into memref<2x2xi8, strided<[?, 1]>>
  %expand_shape_1 = memref.expand_shape %arg3 [] output_shape [1] : memref<i8> into memref<1xi8>
  %cast_2 = memref.cast %arg5 : memref<2x2x?x3xf16> to memref<?x2x?x3xf16>
  linalg.mmt4d ins(%cast_2, %arg6 : memref<?x2x?x3xf16>, memref<2x?x2x3xf16>) outs(%arg7 : memref<2x?x0x2xf16>)
  return %expand_shape, %1, %collapse_shape_0, %expand_shape_1, %collapse_shape, %padded : memref<i8>, i8, memref<2x2xi8, strided<[?, 1]>>, memref<1xi8>, memref<2x2xi8>, tensor<?xf32>
}
