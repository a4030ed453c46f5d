func.func @f() -> (vector<1xi2>, i32, vector<3x2xindex>, vector<3xi1>) {
  %cst = arith.constant dense<1> : vector<1xi2>
  %0 = math.ctpop %cst : vector<1xi2>
  %1 = math.absi %0 : vector<1xi2>
  %c-2147483648_i32 = arith.constant -2147483648 : i32
  %2 = math.ctlz %c-2147483648_i32 : i32
  %cst_0 = arith.constant dense<-6307293236693677603> : vector<3x2xindex>
  %3 = math.ctlz %cst_0 : vector<3x2xindex>
  %cst_1 = arith.constant dense<-8.600000e+01> : vector<3xf32>
  %4 = math.isnan %cst_1 : vector<3xf32>
  return %1, %2, %3, %4 : vector<1xi2>, i32, vector<3x2xindex>, vector<3xi1>
}
