func.func @f(%arg0: i8, %arg1: vector<4x1x4xbf16>) -> (bf16, i8) {
  %cst = arith.constant dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00]]> : vector<2x4xbf16>
  %0 = vector.broadcast %cst : vector<2x4xbf16> to vector<4x2x4xbf16>
  %true = arith.constant true
  %1 = scf.if %true -> (vector<4x1x4xbf16>) {
    %8 = vector.extract_strided_slice %0 {offsets = [0, 0, 0], sizes = [4, 1, 4], strides = [1, 1, 1]} : vector<4x2x4xbf16> to vector<4x1x4xbf16>
    scf.yield %8 : vector<4x1x4xbf16>
  } else {
    scf.yield %arg1 : vector<4x1x4xbf16>
  }
  %2 = vector.extract_strided_slice %1 {offsets = [0, 0, 1], sizes = [4, 1, 1], strides = [1, 1, 1]} : vector<4x1x4xbf16> to vector<4x1x1xbf16>
  %3 = vector.extract %2[0, 0, 0] : bf16 from vector<4x1x1xbf16>
  %c7_i8 = arith.constant 7 : i8
  %4 = arith.shrsi %arg0, %c7_i8 : i8
  %5 = arith.shrui %arg0, %4 : i8
  %c7_i8_0 = arith.constant 7 : i8
  %6 = arith.shrsi %5, %c7_i8_0 : i8
  %c1_i8 = arith.constant 1 : i8
  %7 = arith.shrsi %6, %c1_i8 : i8
  return %3, %7 : bf16, i8
}
