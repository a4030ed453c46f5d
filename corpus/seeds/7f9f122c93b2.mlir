func.func @f(%arg0: tensor<0x0xindex>, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: index) -> (tensor<?x?xindex>, tensor<4x4xindex>) {
  %cast = tensor.cast %arg0 : tensor<0x0xindex> to tensor<?x?xindex>
  %0 = tensor.empty() : tensor<4x4xindex>
  %1 = linalg.fill ins(%arg1 : index) outs(%0 : tensor<4x4xindex>) -> tensor<4x4xindex>
  %padded = tensor.pad %cast low[%arg1, 1] high[%arg2, 1] {
  ^bb0(%arg7: index, %arg8: index):
    tensor.yield %arg1 : index
  } : tensor<?x?xindex> to tensor<?x?xindex>
  %c0_i64 = arith.constant 0 : i64
  %2 = arith.index_cast %c0_i64 : i64 to index
  %c1 = arith.constant 1 : index
  %c2_i64 = arith.constant 2 : i64
  %3 = arith.index_cast %c2_i64 : i64 to index
  %inserted_slice = tensor.insert_slice %padded into %1[%arg2, %2] [%arg3, %3] [1, %c1] : tensor<?x?xindex> into tensor<4x4xindex>
  %c0 = arith.constant 0 : index
  %c1_0 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %4 = arith.addi %c1_0, %c2 : index
  %c2_1 = arith.constant 2 : index
  %c1_2 = arith.constant 1 : index
  %5 = arith.subi %c2_1, %c1_2 : index
  %inserted_slice_3 = tensor.insert_slice %cast into %inserted_slice[%c0, %4] [%arg4, %arg5] [%arg3, %5] : tensor<?x?xindex> into tensor<4x4xindex>
  %c0_4 = arith.constant 0 : index
  %padded_5 = tensor.pad %cast low[%arg5, 0] high[%arg3, %c0_4] {
  ^bb0(%arg7: index, %arg8: index):
    tensor.yield %arg1 : index
  } : tensor<?x?xindex> to tensor<?x?xindex>
  %inserted_slice_6 = tensor.insert_slice %padded_5 into %inserted_slice_3[%c1_2, %arg6] [%arg1, %arg5] [1, 2] : tensor<?x?xindex> into tensor<4x4xindex>
  return %padded, %inserted_slice_6 : tensor<?x?xindex>, tensor<4x4xindex>
}
