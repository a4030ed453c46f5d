func.func @f(%arg0: tensor<?x1xvector<2xi2>>, %arg1: tensor<3x1xf64>, %arg2: f64, %arg3: tensor<?x?xf64>, %arg4: index, %arg5: tensor<24x?xf64>) -> (vector<4x3xi1>, tensor<?x?xf64>, index) {
  %cast = tensor.cast %arg0 : tensor<?x1xvector<2xi2>> to tensor<?x?xvector<2xi2>>
  %0 = linalg.fill ins(%arg2 : f64) outs(%arg3 : tensor<?x?xf64>) -> tensor<?x?xf64>
  %c1 = arith.constant 1 : index
  %dim = tensor.dim %cast, %c1 : tensor<?x?xvector<2xi2>>
  %concat = tensor.concat dim(0) %0 : (tensor<?x?xf64>) -> tensor<?x6xf64>
  %c3 = arith.constant 3 : index
  %1 = vector.create_mask %arg4, %c3 : vector<4x3xi1>
  %cast_0 = tensor.cast %arg5 : tensor<24x?xf64> to tensor<?x?xf64>
  %2 = linalg.fill ins(%arg2 : f64) outs(%cast_0 : tensor<?x?xf64>) -> tensor<?x?xf64>
  %c0 = arith.constant 0 : index
  %c0_i64 = arith.constant 0 : i64
  %3 = arith.index_cast %c0_i64 : i64 to index
  %c1_1 = arith.constant 1 : index
  %dim_2 = tensor.dim %arg1, %c1_1 : tensor<3x1xf64>
  %4 = ub.poison : index
  %padded = tensor.pad %concat low[%c0, %3] high[%dim_2, %4] {
  ^bb0(%arg6: index, %arg7: index):
    tensor.yield %arg2 : f64
  } : tensor<?x6xf64> to tensor<?x?xf64>
  %c2_i64 = arith.constant 2 : i64
  %5 = arith.index_cast %c2_i64 : i64 to index
  %6 = ub.poison : index
  %c11 = arith.constant 11 : index
  %c7 = arith.constant 7 : index
  %inserted_slice = tensor.insert_slice %padded into %2[%arg4, 9] [%c11, %c7] [%5, %6] : tensor<?x?xf64> into tensor<?x?xf64>
  return %1, %inserted_slice, %dim : vector<4x3xi1>, tensor<?x?xf64>, index
}
