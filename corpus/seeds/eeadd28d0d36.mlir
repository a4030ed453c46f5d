func.func @f(%arg0: f32, %arg1: bf16) -> (f32, bf16, bf16) {
  %cst = arith.constant 0.000000e+00 : f32
  %0 = math.powf %arg0, %cst : f32
  %1 = math.powf %arg0, %0 : f32
  %2 = ub.poison : bf16
  %3 = math.powf %2, %arg1 : bf16
  %cst_0 = arith.constant 4.250000e+00 : bf16
  %4 = math.log2 %cst_0 : bf16
  return %1, %3, %4 : f32, bf16, bf16
}
