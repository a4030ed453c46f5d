func.func @f(%arg0: tensor<7x1x2xi32>, %arg1: index, %arg2: index) -> (vector<2xf64>, vector<1x1xf32>, tensor<5x0x8xf32>, i32) {
  %cst = arith.constant dense<[1.000000e+00, 2.000000e+00]> : vector<2xf64>
  %0 = math.acosh %cst fastmath<nnan,ninf,nsz> : vector<2xf64>
  %cst_0 = arith.constant dense<6.750000e+01> : vector<1x1xf32>
  %1 = math.tan %cst_0 fastmath<reassoc,nnan,ninf> : vector<1x1xf32>
  %cst_1 = arith.constant dense<> : tensor<5x0x8xf32>
  %2 = math.cosh %cst_1 : tensor<5x0x8xf32>
  %extracted = tensor.extract %arg0[%arg1, %arg2, %arg2] : tensor<7x1x2xi32>
  return %0, %1, %2, %extracted : vector<2xf64>, vector<1x1xf32>, tensor<5x0x8xf32>, i32
}
