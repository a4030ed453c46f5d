func.func @f(%arg0: vector<2xbf16>, %arg1: i8, %arg2: i8, %arg3: vector<i1>, %arg4: vector<i1>) -> (i64, i8, vector<i1>, vector<2xbf16>, vector<i64>) {
  %cst = arith.constant dense<1.000000e+00> : vector<2xbf16>
  %0 = arith.minimumf %arg0, %cst fastmath<nnan,ninf,nsz> : vector<2xbf16>
  %1 = arith.ori %arg2, %arg1 : i8
  %c1_i8 = arith.constant 1 : i8
  %2 = arith.andi %c1_i8, %1 : i8
  %3 = arith.extui %1 : i8 to i64
  %4 = arith.extui %arg1 : i8 to i64
  %5 = arith.andi %3, %4 : i64
  %c2_i8 = arith.constant 2 : i8
  %6 = arith.xori %c2_i8, %2 : i8
  %7 = arith.xori %2, %6 : i8
  %8 = arith.extui %arg3 : vector<i1> to vector<i2>
  %9 = arith.extui %arg4 : vector<i1> to vector<i2>
  %10 = arith.andi %9, %8 : vector<i2>
  %11 = arith.trunci %10 : vector<i2> to vector<i1>
  %12 = arith.negf %0 fastmath<nnan,contract> : vector<2xbf16>
  %13 = arith.maximumf %12, %arg0 fastmath<nnan,ninf,nsz> : vector<2xbf16>
  %14 = arith.extui %arg3 : vector<i1> to vector<i2>
  %15 = arith.ori %9, %14 : vector<i2>
  %16 = arith.ori %14, %15 : vector<i2>
  %17 = arith.extsi %16 : vector<i2> to vector<i64>
  %18 = arith.extsi %10 : vector<i2> to vector<i64>
  %19 = arith.xori %17, %18 : vector<i64>
  return %5, %7, %11, %13, %19 : i64, i8, vector<i1>, vector<2xbf16>, vector<i64>
}
