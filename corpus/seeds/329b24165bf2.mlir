func.func @f(%arg0: memref<?x4x4x?xindex>, %arg1: index, %arg2: vector<1xindex>) -> (vector<1xindex>, vector<2x1xindex>) {
  %cst = arith.constant dense<false> : vector<1xi1>
  %0 = vector.step : vector<1xindex>
  vector.compressstore %arg0[%arg1, %arg1, %arg1, %arg1], %cst, %0 : memref<?x4x4x?xindex>, vector<1xi1>, vector<1xindex>
  %cst_0 = arith.constant dense<false> : vector<1xi1>
  %cst_1 = arith.constant dense<8561781205748590765> : vector<1xindex>
  %1 = vector.mask %cst_0, %cst_1 { vector.yield %0 : vector<1xindex> } : vector<1xi1> -> vector<1xindex>
  %2 = vector.broadcast %0 : vector<1xindex> to vector<2x1xindex>
  %c0 = arith.constant 0 : index
  %3 = vector.constant_mask [1] : vector<1xi1>
  vector.compressstore %arg0[%arg1, %arg1, %arg1, %c0], %3, %arg2 : memref<?x4x4x?xindex>, vector<1xi1>, vector<1xindex>
  return %1, %2 : vector<1xindex>, vector<2x1xindex>
}
