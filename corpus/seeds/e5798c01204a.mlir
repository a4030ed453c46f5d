func.func @f(%arg0: index, %arg1: index, %arg2: vector<1xi64>) -> tensor<2x3xi64> {
  %cst = arith.constant dense<-8388608> : tensor<2x3xi64>
  %cst_0 = arith.constant dense<0> : vector<1xi64>
  %0 = vector.constant_mask [0] : vector<1xi1>
  %1 = vector.broadcast %arg2 : vector<1xi64> to vector<1xi64>
  %2 = vector.scatter %cst[%arg0, %arg1] [%cst_0], %0, %1 : tensor<2x3xi64>, vector<1xi64>, vector<1xi1>, vector<1xi64> -> tensor<2x3xi64>
  return %2 : tensor<2x3xi64>
}
