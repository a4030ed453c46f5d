func.func @f(%arg0: memref<?x?xi32>, %arg1: index, %arg2: memref<?x1x?xi32>, %arg3: index, %arg4: index, %arg5: memref<?x?x?xi32>, %arg6: memref<?x?x?xi32>) -> (memref<?xi32>, memref<?xi32>, memref<?x?xi32>, memref<?xi32, strided<[?], offset: ?>>, memref<8x16xi32, strided<[?, 1], offset: 6>>, memref<1x1x1xi32, strided<[?, ?, 1], offset: ?>>) {
  %collapse_shape = memref.collapse_shape %arg0 [[0, 1]] : memref<?x?xi32> into memref<?xi32>
  %subview = memref.subview %collapse_shape[0] [%arg1] [1] : memref<?xi32> to memref<?xi32>
  %subview_0 = memref.subview %subview[0] [%arg1] [1] : memref<?xi32> to memref<?xi32>
  %collapse_shape_1 = memref.collapse_shape %arg0 [[0], [1]] : memref<?x?xi32> into memref<?x?xi32>
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %0 = arith.addi %c0, %c3 : index
  %subview_2 = memref.subview %arg2[1, 0, %0] [1, 1, %arg4] [1, %arg3, 1] : memref<?x1x?xi32> to memref<1x1x?xi32, strided<[?, ?, 1], offset: ?>>
  %collapse_shape_3 = memref.collapse_shape %subview_2 [[0, 1, 2]] : memref<1x1x?xi32, strided<[?, ?, 1], offset: ?>> into memref<?xi32, strided<[?], offset: ?>>
  %c0_4 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %dim = memref.dim %collapse_shape_1, %c1 : memref<?x?xi32>
  %subview_5 = memref.subview %collapse_shape_3[%c0_4] [%dim] [1] : memref<?xi32, strided<[?], offset: ?>> to memref<?xi32, strided<[?], offset: ?>>
  %collapse_shape_6 = memref.collapse_shape %arg5 [[0], [1, 2]] : memref<?x?x?xi32> into memref<?x?xi32>
  %subview_7 = memref.subview %collapse_shape_6[0, 6] [8, 16] [1, 1] : memref<?x?xi32> to memref<8x16xi32, strided<[?, 1], offset: 6>>
  %1 = ub.poison : index
  %subview_8 = memref.subview %arg6[1, %1, 5] [1, 1, 1] [1, 1, 1] : memref<?x?x?xi32> to memref<1x1x1xi32, strided<[?, ?, 1], offset: ?>>
  return %collapse_shape, %subview_0, %collapse_shape_1, %subview_5, %subview_7, %subview_8 : memref<?xi32>, memref<?xi32>, memref<?x?xi32>, memref<?xi32, strided<[?], offset: ?>>, memref<8x16xi32, strided<[?, 1], offset: 6>>, memref<1x1x1xi32, strided<[?, ?, 1], offset: ?>>
}
