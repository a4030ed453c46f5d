func.func @f(%arg0: vector<2x3xi8>, %arg1: i8) -> (vector<2x3xi8>, vector<2x3xf32>, i8) {
  %0 = arith.uitofp %arg0 : vector<2x3xi8> to vector<2x3xf128>
  %1 = arith.fptoui %0 : vector<2x3xf128> to vector<2x3xi8>
  %2 = arith.truncf %0 : vector<2x3xf128> to vector<2x3xf64>
  %3 = arith.extf %2 : vector<2x3xf64> to vector<2x3xf128>
  %4 = arith.truncf %3 : vector<2x3xf128> to vector<2x3xf64>
  %5 = arith.extf %4 : vector<2x3xf64> to vector<2x3xf128>
  %6 = arith.truncf %5 : vector<2x3xf128> to vector<2x3xf32>
  %c-2_i8 = arith.constant -2 : i8
  %7 = arith.addi %arg1, %c-2_i8 : i8
  %c-128_i8 = arith.constant -128 : i8
  %8 = arith.addi %7, %c-128_i8 : i8
  return %1, %6, %8 : vector<2x3xi8>, vector<2x3xf32>, i8
}
