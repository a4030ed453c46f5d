func.func @f(%arg0: memref<?x2x3xf64>, %arg1: memref<0x?x?xf64, strided<[?, ?, 9]>>, %arg2: f64, %arg3: memref<3x?x?xf64>) -> (i32, index, index, index, index) {
  %cst = arith.constant dense<0> : vector<1x1xi32>
  %0 = vector.extract %cst[0, 0] : i32 from vector<1x1xi32>
  %c0 = arith.constant 0 : index
  %cast = memref.cast %arg0 : memref<?x2x3xf64> to memref<0x?x?xf64>
  linalg.quantized_batch_matmul ins(%cast, %arg1, %arg2, %arg2 : memref<0x?x?xf64>, memref<0x?x?xf64, strided<[?, ?, 9]>>, f64, f64) outs(%arg3 : memref<3x?x?xf64>)
  %c0_0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c1_1 = arith.constant 1 : index
  return %0, %c0, %c0_0, %c1, %c1_1 : i32, index, index, index, index
}
