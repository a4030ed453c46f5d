func.func @f(%arg0: i64, %arg1: memref<?xi16, strided<[1], offset: 1>, 1>) -> (tensor<i64>, index, vector<4xi16>) {
  %cst = arith.constant dense<2> : tensor<i64>
  %splat = tensor.splat %arg0 : tensor<i64>
  %c0 = arith.constant 0 : index
  %0 = vector.step : vector<4xindex>
  %c0_0 = arith.constant 0 : index
  %1 = vector.create_mask %c0_0 : vector<4xi1>
  %cst_1 = arith.constant dense<-1> : vector<4xi16>
  %2 = vector.gather %arg1[%c0] [%0], %1, %cst_1 : memref<?xi16, strided<[1], offset: 1>, 1>, vector<4xindex>, vector<4xi1>, vector<4xi16> into vector<4xi16>
  %extracted_slice = tensor.extract_slice %cst[] [] [] : tensor<i64> to tensor<i64>
  %rank = tensor.rank %extracted_slice : tensor<i64>
  return %splat, %rank, %2 : tensor<i64>, index, vector<4xi16>
}
