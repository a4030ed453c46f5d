func.func @f(%arg0: index) -> vector<[4]xf64> {
  %0 = ub.poison : memref<4x2x?xf64, 3>
  %cast = memref.cast %0 : memref<4x2x?xf64, 3> to memref<4x2x1xf64, 3>
  %c-1 = arith.constant -1 : index
  %c1 = arith.constant 1 : index
  %cst = arith.constant dense<true> : vector<[4]xi1>
  %cst_0 = arith.constant 2.500000e+00 : f64
  %1 = vector.broadcast %cst_0 : f64 to vector<[4]xf64>
  %true = arith.constant true
  %2 = scf.if %true -> (vector<[4]xf64>) {
    %3 = vector.maskedload %cast[%c-1, %c1, %arg0], %cst, %1 : memref<4x2x1xf64, 3>, vector<[4]xi1>, vector<[4]xf64> into vector<[4]xf64>
    scf.yield %3 : vector<[4]xf64>
  } else {
    scf.yield %1 : vector<[4]xf64>
  }
  return %2 : vector<[4]xf64>
}
