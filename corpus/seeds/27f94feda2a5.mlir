func.func @f(%arg0: vector<3xf32>) -> (vector<i1>, vector<3xi1>, vector<2xi1>, i1, vector<2x4xi1>, vector<2xf64>, vector<2xf64>, f64) {
  %cst = arith.constant dense<0xFFC00000> : vector<f32>
  %0 = math.isfinite %cst : vector<f32>
  %1 = math.isinf %arg0 {fastmath = #arith.fastmath<fast>} : vector<3xf32>
  %cst_0 = arith.constant dense<7.500000e-01> : vector<2xf32>
  %2 = math.isnan %cst_0 {fastmath = #arith.fastmath<ninf,nsz,contract>} : vector<2xf32>
  %cst_1 = arith.constant 1.500000e+00 : f64
  %3 = math.isfinite %cst_1 : f64
  %cst_2 = arith.constant dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00]]> : vector<2x4xf32>
  %4 = math.tan %cst_2 : vector<2x4xf32>
  %5 = math.isnan %4 : vector<2x4xf32>
  %cst_3 = arith.constant dense<4.000000e+00> : vector<2xf64>
  %6 = math.asinh %cst_3 : vector<2xf64>
  %7 = math.cosh %6 : vector<2xf64>
  %8 = math.exp2 %6 : vector<2xf64>
  %cst_4 = arith.constant 1.000000e+00 : f64
  %9 = math.atan %cst_4 fastmath<nnan,ninf> : f64
  return %0, %1, %2, %3, %5, %7, %8, %9 : vector<i1>, vector<3xi1>, vector<2xi1>, i1, vector<2x4xi1>, vector<2xf64>, vector<2xf64>, f64
}
