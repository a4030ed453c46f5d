func.func @f(%arg0: memref<?xf32>, %arg1: index, %arg2: vector<1xi1>, %arg3: vector<1xf32>, %arg4: index, %arg5: tensor<i32>, %arg6: tensor<1xf64>, %arg7: vector<1xi1>) -> (vector<3x1xi1>, index, i8) {
  %cst = arith.constant dense<-7.500000e-01> : vector<1xf32>
  vector.maskedstore %arg0[%arg1], %arg2, %cst : memref<?xf32>, vector<1xi1>, vector<1xf32>
  %0 = arith.divf %arg3, %cst fastmath<nnan,contract> : vector<1xf32>
  %1 = arith.index_cast %arg5 : tensor<i32> to tensor<index>
  %2 = arith.index_cast %1 : tensor<index> to tensor<i8>
  %extracted = tensor.extract %2[] : tensor<i8>
  %c15_i8 = arith.constant 15 : i8
  %3 = arith.subi %extracted, %c15_i8 : i8
  vector.maskedstore %arg0[%arg1], %arg7, %0 : memref<?xf32>, vector<1xi1>, vector<1xf32>
  %4 = vector.broadcast %arg7 : vector<1xi1> to vector<3x1xi1>
  %5 = vector.broadcast %4 : vector<3x1xi1> to vector<3x1xi1>
  %c4 = arith.constant 4 : index
  %6 = affine.linearize_index [%c4, %arg1] by (%arg4) : index
  return %5, %6, %3 : vector<3x1xi1>, index, i8
}
