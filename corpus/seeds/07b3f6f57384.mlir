func.func @f(%arg0: bf16, %arg1: bf16, %arg2: bf16) -> (bf16, bf16, f32, f32, bf16, i1) {
  %0 = ub.poison : bf16
  %1 = math.copysign %arg0, %0 : bf16
  %cst = arith.constant -4.980470e-01 : bf16
  %2 = math.atan2 %cst, %arg1 : bf16
  %true = arith.constant true
  %3 = math.ipowi %true, %true : i1
  %4 = math.sin %2 : bf16
  %cst_0 = arith.constant 1.000000e+00 : f32
  %5 = math.acos %cst_0 : f32
  %cst_1 = arith.constant -3.015630e+00 : bf16
  %6 = math.powf %cst_1, %arg2 : bf16
  %cst_2 = arith.constant 1.00000012 : f32
  %7 = math.log10 %cst_2 : f32
  %8 = math.acos %7 : f32
  %9 = math.exp %6 : bf16
  %10 = math.ipowi %3, %true : i1
  return %1, %4, %5, %8, %9, %10 : bf16, bf16, f32, f32, bf16, i1
}
