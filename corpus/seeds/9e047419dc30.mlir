func.func @f(%arg0: tensor<5xi32>, %arg1: i32, %arg2: tensor<14xi32>, %arg3: index, %arg4: index, %arg5: memref<1x2x3x2x1xi32>, %arg6: memref<1x3x3x2x1xi32>, %arg7: memref<1x2x3x2x?xi32>, %arg8: tensor<2x?xi32>, %arg9: tensor<?xi32>, %arg10: tensor<?xi32>, %arg11: tensor<?x2xi32>) -> (tensor<5xi32>, tensor<14xi32>, tensor<14xi32>, tensor<14xi32>, memref<1x2x3x2x1xi32>, tensor<?xi32>) {
  %0 = linalg.fill ins(%arg1 : i32) outs(%arg0 : tensor<5xi32>) -> tensor<5xi32>
  %1 = linalg.fill ins(%arg1 : i32) outs(%arg2 : tensor<14xi32>) -> tensor<14xi32>
  %padded = tensor.pad %0 low[0] high[1] {
  ^bb0(%arg12: index):
    tensor.yield %arg1 : i32
  } : tensor<5xi32> to tensor<6xi32>
  %inserted_slice = tensor.insert_slice %padded into %1[8] [6] [%arg3] : tensor<6xi32> into tensor<14xi32>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %padded_0 = tensor.pad %0 low[%c0] high[%c1] {
  ^bb0(%arg12: index):
    tensor.yield %arg1 : i32
  } : tensor<5xi32> to tensor<?xi32>
  %c6 = arith.constant 6 : index
  %inserted_slice_1 = tensor.insert_slice %padded_0 into %inserted_slice[0] [%c6] [%arg3] : tensor<?xi32> into tensor<14xi32>
  %inserted_slice_2 = tensor.insert_slice %0 into %inserted_slice_1[%arg4] [5] [2] : tensor<5xi32> into tensor<14xi32>
  %cast = memref.cast %arg5 : memref<1x2x3x2x1xi32> to memref<1x2x3x2x?xi32>
  linalg.batch_mmt4d ins(%cast, %arg6 : memref<1x2x3x2x?xi32>, memref<1x3x3x2x1xi32>) outs(%arg7 : memref<1x2x3x2x?xi32>)
  %cast_3 = memref.cast %cast : memref<1x2x3x2x?xi32> to memref<1x2x3x2x1xi32>
  %2 = linalg.matvec ins(%arg8, %arg9 : tensor<2x?xi32>, tensor<?xi32>) outs(%arg9 : tensor<?xi32>) -> tensor<?xi32>
  %3 = linalg.vecmat ins(%arg10, %arg11 : tensor<?xi32>, tensor<?x2xi32>) outs(%2 : tensor<?xi32>) -> tensor<?xi32>
  %cast_4 = tensor.cast %3 : tensor<?xi32> to tensor<?xi32>
  return %0, %1, %inserted_slice, %inserted_slice_2, %cast_3, %cast_4 : tensor<5xi32>, tensor<14xi32>, tensor<14xi32>, tensor<14xi32>, memref<1x2x3x2x1xi32>, tensor<?xi32>
}
