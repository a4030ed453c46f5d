func.func @f(%arg0: vector<4xindex>, %arg1: vector<4xindex>, %arg2: tensor<5xbf16>, %arg3: tensor<5xbf16>) -> (vector<4xi1>, tensor<5xbf16>) {
  %0 = arith.cmpi sge, %arg1, %arg0 : vector<4xindex>
  %cst = arith.constant dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00]> : tensor<5xbf16>
  %1 = arith.divf %arg2, %cst : tensor<5xbf16>
  %2 = arith.negf %1 : tensor<5xbf16>
  %3 = arith.negf %arg3 : tensor<5xbf16>
  %4 = arith.divf %2, %3 : tensor<5xbf16>
  return %0, %4 : vector<4xi1>, tensor<5xbf16>
}
