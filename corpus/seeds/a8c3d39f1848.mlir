func.func @f(%arg0: memref<?x1xi8>, %arg1: vector<1xi1>) {
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %cst = arith.constant dense<0> : vector<1xindex>
  %cst_0 = arith.constant dense<0> : vector<1xi8>
  vector.scatter %arg0[%c1, %c0] [%cst], %arg1, %cst_0 : memref<?x1xi8>, vector<1xindex>, vector<1xi1>, vector<1xi8>
  return
}
