func.func @f(%arg0: vector<i32>, %arg1: vector<i32>, %arg2: vector<i33>) -> (vector<i33>, vector<i33>) {
  %0 = arith.extsi %arg0 : vector<i32> to vector<i33>
  %1 = arith.extsi %arg1 : vector<i32> to vector<i33>
  %2 = arith.ori %1, %0 : vector<i33>
  %3 = arith.xori %2, %1 : vector<i33>
  %4 = arith.ori %1, %3 : vector<i33>
  %5 = arith.extsi %arg1 : vector<i32> to vector<i33>
  %6 = arith.xori %5, %1 : vector<i33>
  %7 = arith.andi %arg2, %6 : vector<i33>
  %cst = arith.constant dense<0> : vector<i33>
  %8 = arith.xori %7, %cst : vector<i33>
  %9 = arith.ori %7, %8 : vector<i33>
  %10 = arith.xori %7, %9 : vector<i33>
  %cst_0 = arith.constant dense<14> : vector<i33>
  %11 = arith.ori %10, %cst_0 : vector<i33>
  %cst_1 = arith.constant dense<1> : vector<i33>
  %12 = arith.xori %cst_1, %11 : vector<i33>
  return %4, %12 : vector<i33>, vector<i33>
}
