func.func @f(%arg0: tensor<?xi64>, %arg1: i64, %arg2: tensor<?x?x?xi64>, %arg3: f64, %arg4: tensor<?x?x?xi64>) -> index {
  %0 = linalg.fill ins(%arg1 : i64) outs(%arg0 : tensor<?xi64>) -> tensor<?xi64>
  %c0 = arith.constant 0 : index
  %extracted = tensor.extract %0[%c0] : tensor<?xi64>
  %1 = linalg.fill ins(%extracted : i64) outs(%0 : tensor<?xi64>) -> tensor<?xi64>
  %c2 = arith.constant 2 : index
  %expanded = tensor.expand_shape %1 [[0, 1]] output_shape [%c2, 2] : tensor<?xi64> into tensor<?x2xi64>
  %c3 = arith.constant 3 : index
  %2 = linalg.fill ins(%extracted : i64) outs(%arg2 : tensor<?x?x?xi64>) -> tensor<?x?x?xi64>
  %pack = linalg.pack %expanded padding_value(%arg1 : i64) outer_dims_perm = [0, 1] inner_dims_pos = [1] inner_tiles = [%c3] into %2 : tensor<?x2xi64> -> tensor<?x?x?xi64>
  %3 = affine.for %arg5 = 0 to 3 iter_args(%arg6 = %pack) -> (tensor<?x?x?xi64>) {
    %cst = arith.constant 0x7FF0000000000000 : f64
    %4 = arith.mulf %cst, %arg3 : f64
    %5 = linalg.fill ins(%arg1 : i64) outs(%arg4 : tensor<?x?x?xi64>) -> tensor<?x?x?xi64>
    %c1_0 = arith.constant 1 : index
    %c0_1 = arith.constant 0 : index
    %c0_2 = arith.constant 0 : index
    %6 = ub.poison : index
    %padded = tensor.pad %arg6 low[%c1_0, %c0_1, %c0_2] high[%6, 1, 1] {
    ^bb0(%arg7: index, %arg8: index, %arg9: index):
      tensor.yield %arg1 : i64
    } : tensor<?x?x?xi64> to tensor<?x?x?xi64>
    %c3_3 = arith.constant 3 : index
    %c2_4 = arith.constant 2 : index
    %c3_5 = arith.constant 3 : index
    %c2_6 = arith.constant 2 : index
    %c6 = arith.constant 6 : index
    %c3_7 = arith.constant 3 : index
    %c2_8 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %inserted_slice = tensor.insert_slice %padded into %5[%c3_3, %c3_5, %c6] [%c3_7, %c2_8, %c4] [%c2_4, %c2_6, 1] : tensor<?x?x?xi64> into tensor<?x?x?xi64>
    %c1_9 = arith.constant 1 : index
    %c5 = arith.constant 5 : index
    %c1_10 = arith.constant 1 : index
    %c0_11 = arith.constant 0 : index
    %c2_12 = arith.constant 2 : index
    %c1_13 = arith.constant 1 : index
    %c3_14 = arith.constant 3 : index
    %inserted_slice_15 = tensor.insert_slice %arg6 into %inserted_slice[0, %c5, %c0_11] [%c2_12, %c1_13, %c3_14] [%c1_9, %c1_10, 1] : tensor<?x?x?xi64> into tensor<?x?x?xi64>
    %c1_16 = arith.constant 1 : index
    %c1_17 = arith.constant 1 : index
    %c1_18 = arith.constant 1 : index
    %padded_19 = tensor.pad %arg6 low[%c1_16, %c1_17, %c1_18] high[%arg5, %arg5, %arg5] {
    ^bb0(%arg7: index, %arg8: index, %arg9: index):
      tensor.yield %arg1 : i64
    } : tensor<?x?x?xi64> to tensor<?x?x?xi64>
    %c5_20 = arith.constant 5 : index
    %7 = ub.poison : index
    %c0_21 = arith.constant 0 : index
    %8 = ub.poison : index
    %c1_22 = arith.constant 1 : index
    %c2_23 = arith.constant 2 : index
    %c2_24 = arith.constant 2 : index
    %c4_25 = arith.constant 4 : index
    %inserted_slice_26 = tensor.insert_slice %padded_19 into %inserted_slice_15[%c5_20, %c0_21, %8] [%c2_23, %c2_24, %c4_25] [%7, 2, %c1_22] : tensor<?x?x?xi64> into tensor<?x?x?xi64>
    affine.yield %arg6 : tensor<?x?x?xi64>
  }
  %c1 = arith.constant 1 : index
  %dim = tensor.dim %3, %c1 : tensor<?x?x?xi64>
  return %dim : index
}
