func.func @f(%arg0: complex<f64>, %arg1: vector<i8>, %arg2: vector<i8>) -> (vector<i8>, vector<i8>, vector<i8>, f64, vector<i8>, vector<i8>) {
  %cst = arith.constant dense<1> : vector<i8>
  %0 = arith.remui %arg2, %arg1 : vector<i8>
  %cst_0 = arith.constant dense<-128> : vector<i8>
  %1 = arith.divsi %0, %cst_0 : vector<i8>
  %cst_1 = arith.constant dense<126> : vector<i8>
  %2 = arith.floordivsi %1, %cst_1 : vector<i8>
  %3 = complex.re %arg0 : complex<f64>
  %low, %high = arith.mulsi_extended %cst, %2 : vector<i8>
  %cst_2 = arith.constant dense<2> : vector<i8>
  %4 = arith.addi %cst_2, %high : vector<i8>
  %cst_3 = arith.constant dense<-127> : vector<i8>
  %low_4, %high_5 = arith.mulsi_extended %4, %cst_3 : vector<i8>
  %cst_6 = arith.constant dense<0> : vector<i8>
  return %2, %low_4, %low, %3, %cst_6, %high_5 : vector<i8>, vector<i8>, vector<i8>, f64, vector<i8>, vector<i8>
}
