func.func @f(%arg0: memref<?x2xindex, strided<[2, 1], offset: ?>>, %arg1: index, %arg2: index, %arg3: vector<4x1xindex>, %arg4: index, %arg5: vector<2xindex>) -> (vector<4x1xindex>, vector<2xindex>, vector<4xi1>) {
  %cast = memref.cast %arg0 : memref<?x2xindex, strided<[2, 1], offset: ?>> to memref<?x?xindex, strided<[?, ?], offset: ?>>
  vector.transfer_write %arg3, %cast[%arg1, %arg2] {in_bounds = [false, true]} : vector<4x1xindex>, memref<?x?xindex, strided<[?, ?], offset: ?>>
  %0 = vector.transfer_read %cast[%arg1, %arg2], %arg4 {in_bounds = [false, true]} : memref<?x?xindex, strided<[?, ?], offset: ?>>, vector<4x1xindex>
  %cst = arith.constant dense<-1> : vector<2xindex>
  %1 = vector.shuffle %cst, %arg5 [1, 0] : vector<2xindex>, vector<2xindex>
  %2 = vector.step : vector<4xindex>
  %cst_0 = arith.constant dense<5> : vector<4xindex>
  %3 = arith.cmpi uge, %cst_0, %2 : vector<4xindex>
  return %0, %1, %3 : vector<4x1xindex>, vector<2xindex>, vector<4xi1>
}
