func.func @f() -> (f64, vector<2xf32>, i16, vector<2xf32>) {
  %cst = arith.constant -4.000000e+00 : f64
  %0 = math.sinh %cst : f64
  %cst_0 = arith.constant dense<[1.000000e+00, 2.000000e+00]> : vector<2xf32>
  %1 = math.log2 %cst_0 : vector<2xf32>
  %2 = math.cos %1 : vector<2xf32>
  %3 = math.asin %2 : vector<2xf32>
  %4 = math.erfc %3 : vector<2xf32>
  %c1_i16 = arith.constant 1 : i16
  %c0_i16 = arith.constant 0 : i16
  %5 = math.ipowi %c1_i16, %c0_i16 : i16
  %cst_1 = arith.constant dense<[2.500000e+00, 1.401300e-45]> : vector<2xf32>
  %6 = math.log %cst_1 : vector<2xf32>
  return %0, %4, %5, %6 : f64, vector<2xf32>, i16, vector<2xf32>
}
