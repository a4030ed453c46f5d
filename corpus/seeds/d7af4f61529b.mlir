func.func @f() -> (f32, f32) {
  %cst = arith.constant 9.22337203E+18 : f32
  %0:2 = scf.execute_region -> (f32, f32) {
    %2 = math.erf %cst : f32
    %cst_0 = arith.constant -1.000000e+00 : f32
    scf.yield %2, %cst_0 : f32, f32
  }
  %1 = math.tanh %0#1 : f32
  return %0#0, %1 : f32, f32
}
