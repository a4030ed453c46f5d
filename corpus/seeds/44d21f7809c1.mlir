func.func @f(%arg0: vector<i8>, %arg1: vector<i8>) -> (vector<i8>, vector<i8>, vector<i3>) {
  %0 = arith.shrui %arg0, %arg1 exact : vector<i8>
  %cst = arith.constant dense<-128> : vector<i8>
  %1 = arith.ceildivsi %0, %cst : vector<i8>
  %2 = ub.poison : vector<i8>
  %3 = arith.xori %1, %2 : vector<i8>
  %cst_0 = arith.constant dense<4> : vector<i8>
  %4 = arith.shrsi %0, %cst_0 : vector<i8>
  %5 = arith.trunci %4 : vector<i8> to vector<i4>
  %cst_1 = arith.constant dense<1> : vector<i4>
  %6 = arith.shrsi %5, %cst_1 : vector<i4>
  %7 = arith.trunci %6 : vector<i4> to vector<i3>
  return %1, %3, %7 : vector<i8>, vector<i8>, vector<i3>
}
