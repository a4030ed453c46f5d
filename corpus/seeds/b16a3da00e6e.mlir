#map = affine_map<(d0, d1) -> (d0, d0 + d1)>
func.func @f(%arg0: memref<?x4xui8, strided<[?, 1], offset: ?>>, %arg1: index, %arg2: i1, %arg3: memref<3x4x0x0x?xui8, strided<[0, 0, ?, ?, 1], offset: ?>, 3>, %arg4: index, %arg5: memref<0x0x?xui8, strided<[?, ?, 1], offset: ?>, 3>, %arg6: i8, %arg7: tensor<1x?x3x1xi8>, %arg8: tensor<2x2xi8>, %arg9: tensor<?x?x2x1xi8>, %arg10: memref<2x2x1xi32, strided<[?, 1, 1], offset: ?>, 1>, %arg11: memref<1xi32, strided<[1], offset: ?>>, %arg12: index, %arg13: f32) -> (i8, memref<?xi32, strided<[1], offset: ?>>, tensor<?x?x?x?xi8>) {
  %cast = tensor.cast %arg7 : tensor<1x?x3x1xi8> to tensor<1x?x?x1xi8>
  %cast_0 = tensor.cast %arg9 : tensor<?x?x2x1xi8> to tensor<?x?x?x?xi8>
  %0 = linalg.pooling_nhwc_min_unsigned ins(%cast, %arg8 : tensor<1x?x?x1xi8>, tensor<2x2xi8>) outs(%cast_0 : tensor<?x?x?x?xi8>) -> tensor<?x?x?x?xi8>
  %cast_1 = memref.cast %arg11 : memref<1xi32, strided<[1], offset: ?>> to memref<?xi32, strided<[1], offset: ?>>
  linalg.pooling_ncw_sum ins(%arg10, %cast_1 : memref<2x2x1xi32, strided<[?, 1, 1], offset: ?>, 1>, memref<?xi32, strided<[1], offset: ?>>) outs(%arg10 : memref<2x2x1xi32, strided<[?, 1, 1], offset: ?>, 1>)
  %1 = linalg.fill ins(%arg6 : i8) outs(%0 : tensor<?x?x?x?xi8>) -> tensor<?x?x?x?xi8>
  %c0 = arith.constant 0 : index
  %padded = tensor.pad %1 low[3, 3, 0, %arg12] high[0, 0, %c0, 0] {
  ^bb0(%arg14: index, %arg15: index, %arg16: index, %arg17: index):
    %3 = arith.index_cast %arg15 : index to i8
    %4 = arith.uitofp %3 : i8 to f32
    %5 = arith.cmpf ogt, %4, %arg13 : f32
    tensor.yield %3 : i8
  } : tensor<?x?x?x?xi8> to tensor<?x?x?x?xi8>
  %2 = memref.alloca_scope  -> (i8) {
    %c3 = arith.constant 3 : index
    %expand_shape = memref.expand_shape %arg5 [[0, 1, 2], [3], [4]] output_shape [3, 4, 0, 0, %c3] : memref<0x0x?xui8, strided<[?, ?, 1], offset: ?>, 3> into memref<3x4x0x0x?xui8, strided<[0, 0, ?, ?, 1], offset: ?>, 3>
    %3 = arith.select %arg2, %arg3, %expand_shape : memref<3x4x0x0x?xui8, strided<[0, 0, ?, ?, 1], offset: ?>, 3>
    %c1 = arith.constant 1 : index
    %4 = affine.max #map(%c1, %c1)
    %5 = arith.muli %arg4, %c1 : index
    %6 = arith.muli %5, %4 : index
    %collapse_shape = memref.collapse_shape %3 [[0, 1, 2], [3], [4]] : memref<3x4x0x0x?xui8, strided<[0, 0, ?, ?, 1], offset: ?>, 3> into memref<0x0x?xui8, strided<[?, ?, 1], offset: ?>, 3>
    %cast_2 = memref.cast %collapse_shape : memref<0x0x?xui8, strided<[?, ?, 1], offset: ?>, 3> to memref<0x?x?xui8, strided<[?, ?, ?], offset: ?>, 3>
    %collapse_shape_3 = memref.collapse_shape %cast_2 [[0, 1, 2]] : memref<0x?x?xui8, strided<[?, ?, ?], offset: ?>, 3> into memref<?xui8, strided<[?], offset: ?>, 3>
    %expand_shape_4 = memref.expand_shape %arg0 [[0, 1, 2], [3, 4, 5]] output_shape [1, %c1, %arg1, 2, 2, 1] : memref<?x4xui8, strided<[?, 1], offset: ?>> into memref<1x?x?x2x2x1xui8, strided<[?, ?, ?, 2, 1, 1], offset: ?>>
    memref.alloca_scope.return %arg6 : i8
  }
  return %2, %cast_1, %padded : i8, memref<?xi32, strided<[1], offset: ?>>, tensor<?x?x?x?xi8>
}
