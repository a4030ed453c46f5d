func.func @f(%arg0: vector<[3]x1xi1>, %arg1: vector<i1>, %arg2: f64, %arg3: memref<2xf64>) -> (vector<1xi1>, vector<[3]x[3]x1xi1>, vector<1xi1>, vector<4x[1]x[4]xi1>, memref<3x3x3xi1>, index, index) {
  %cst = arith.constant dense<[[[false, true], [false, false]], [[true, false], [false, true]], [[false, true], [true, true]]]> : tensor<3x2x2xi1>
  %0 = vector.shuffle %arg1, %arg1 [0] : vector<i1>, vector<i1>
  %1 = vector.broadcast %0 : vector<1xi1> to vector<[3]x[3]x1xi1>
  %2 = vector.insert %arg0, %1 [0] : vector<[3]x1xi1> into vector<[3]x[3]x1xi1>
  %c2 = arith.constant 2 : index
  %c1 = arith.constant 1 : index
  %c1_0 = arith.constant 1 : index
  %3 = vector.step : vector<1xindex>
  %4 = vector.gather %cst[%c2, %c1, %c1_0] [%3], %0, %0 : tensor<3x2x2xi1>, vector<1xindex>, vector<1xi1>, vector<1xi1> into vector<1xi1>
  %alloc = memref.alloc(%c2) : memref<?xf64>
  memref.store %arg2, %alloc[%c1] : memref<?xf64>
  %cast = memref.cast %arg3 : memref<2xf64> to memref<?xf64>
  linalg.round ins(%alloc : memref<?xf64>) outs(%cast : memref<?xf64>)
  %5 = vector.constant_mask [2, 1, 4] : vector<4x[1]x[4]xi1>
  %alloc_1 = memref.alloc() : memref<3x3x3xi1>
  %c0 = arith.constant 0 : index
  %c2_2 = arith.constant 2 : index
  return %0, %2, %4, %5, %alloc_1, %c0, %c2_2 : vector<1xi1>, vector<[3]x[3]x1xi1>, vector<1xi1>, vector<4x[1]x[4]xi1>, memref<3x3x3xi1>, index, index
}
