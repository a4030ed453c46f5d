func.func @f(%arg0: memref<2x5xi32, strided<[5, 1], offset: 5>>, %arg1: memref<7x7xi32>, %arg2: i32, %arg3: index, %arg4: index) -> (memref<10xi32, strided<[1], offset: 5>>, memref<7x7xi32>) {
  %collapse_shape = memref.collapse_shape %arg0 [[0], [1]] : memref<2x5xi32, strided<[5, 1], offset: 5>> into memref<2x5xi32, strided<[5, 1], offset: 5>>
  %collapse_shape_0 = memref.collapse_shape %collapse_shape [[0, 1]] : memref<2x5xi32, strided<[5, 1], offset: 5>> into memref<10xi32, strided<[1], offset: 5>>
  %expand_shape = memref.expand_shape %arg1 [[0, 1], [2, 3]] output_shape [1, 7, 1, 7] : memref<7x7xi32> into memref<1x7x1x7xi32>
  %expand_shape_1 = memref.expand_shape %expand_shape [[0, 1], [2], [3], [4]] output_shape [1, 1, 7, 1, 7] : memref<1x7x1x7xi32> into memref<1x1x7x1x7xi32>
  %expand_shape_2 = memref.expand_shape %expand_shape_1 [[0], [1], [2], [3], [4]] output_shape [1, 1, 7, 1, 7] : memref<1x1x7x1x7xi32> into memref<1x1x7x1x7xi32>
  %collapse_shape_3 = memref.collapse_shape %expand_shape_2 [[0], [1], [2, 3], [4]] : memref<1x1x7x1x7xi32> into memref<1x1x7x7xi32>
  %expand_shape_4 = memref.expand_shape %collapse_shape_3 [[0], [1], [2, 3], [4]] output_shape [1, 1, 7, 1, 7] : memref<1x1x7x7xi32> into memref<1x1x7x1x7xi32>
  %collapse_shape_5 = memref.collapse_shape %expand_shape_4 [[0, 1], [2, 3, 4]] : memref<1x1x7x1x7xi32> into memref<1x49xi32>
  %expand_shape_6 = memref.expand_shape %collapse_shape_3 [[0], [1], [2, 3], [4]] output_shape [1, 1, 7, 1, 7] : memref<1x1x7x7xi32> into memref<1x1x7x1x7xi32>
  %c4 = arith.constant 4 : index
  memref.store %arg2, %expand_shape_6[%arg3, %arg3, %c4, %arg3, %arg3] : memref<1x1x7x1x7xi32>
  %collapse_shape_7 = memref.collapse_shape %collapse_shape_5 [[0], [1]] : memref<1x49xi32> into memref<1x49xi32>
  %collapse_shape_8 = memref.collapse_shape %collapse_shape_3 [[0, 1, 2], [3]] : memref<1x1x7x7xi32> into memref<7x7xi32>
  memref.store %arg2, %collapse_shape_7[%arg3, %arg4] : memref<1x49xi32>
  %collapse_shape_9 = memref.collapse_shape %collapse_shape_8 [[0], [1]] : memref<7x7xi32> into memref<7x7xi32>
  %expand_shape_10 = memref.expand_shape %collapse_shape_9 [[0], [1]] output_shape [7, 7] : memref<7x7xi32> into memref<7x7xi32>
  return %collapse_shape_0, %expand_shape_10 : memref<10xi32, strided<[1], offset: 5>>, memref<7x7xi32>
}
