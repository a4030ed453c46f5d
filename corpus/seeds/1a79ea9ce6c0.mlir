func.func @f(%arg0: f32) -> (f32, f64) {
  %cst = arith.constant -1.500000e+00 : f64
  %cst_0 = arith.constant 0x7FF4000000000000 : f64
  %0 = arith.divf %cst, %cst_0 : f64
  %1 = arith.subf %0, %cst_0 : f64
  %cst_1 = arith.constant 3.000000e+00 : f32
  %2 = arith.addf %arg0, %cst_1 : f32
  %cst_2 = arith.constant 1.000000e+00 : f64
  %3 = arith.remf %1, %cst_2 : f64
  return %2, %3 : f32, f64
}
