func.func @f(%arg0: vector<4xi64>, %arg1: f32, %arg2: tensor<?xindex>, %arg3: tensor<?x?xindex>, %arg4: memref<?x1xf64, strided<[2, 2], offset: 5>>, %arg5: memref<?x?xf64>, %arg6: memref<2x?xf64, strided<[?, ?], offset: ?>>, %arg7: tensor<3x?x1x1xf64>) -> (f32, tensor<?x?xindex>, tensor<?x?x?x1xf64>, i1, vector<4xi64>) {
  %0 = ub.poison : i1
  %1 = arith.extf %arg1 : f32 to f64
  %2 = arith.truncf %1 : f64 to f32
  %3 = arith.trunci %arg0 : vector<4xi64> to vector<4xi13>
  %4 = arith.extsi %3 : vector<4xi13> to vector<4xi64>
  %broadcasted = linalg.broadcast ins(%arg2 : tensor<?xindex>) outs(%arg3 : tensor<?x?xindex>) dimensions = [1] 
  %cast = memref.cast %arg4 : memref<?x1xf64, strided<[2, 2], offset: 5>> to memref<?x?xf64, strided<[2, 2], offset: 5>>
  linalg.matmul ins(%cast, %arg5 : memref<?x?xf64, strided<[2, 2], offset: 5>>, memref<?x?xf64>) outs(%arg6 : memref<2x?xf64, strided<[?, ?], offset: ?>>)
  %cast_0 = tensor.cast %arg7 : tensor<3x?x1x1xf64> to tensor<?x?x?x1xf64>
  return %2, %broadcasted, %cast_0, %0, %4 : f32, tensor<?x?xindex>, tensor<?x?x?x1xf64>, i1, vector<4xi64>
}
