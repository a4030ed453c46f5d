func.func private @callee0() -> f32 {
  %cst = arith.constant -0.000000e+00 : f32
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %c3_0 = arith.constant 3 : index
  %0 = scf.for %arg0 = %c0 to %c3 step %c3_0 iter_args(%arg1 = %cst) -> (f32) {
    %1 = math.log1p %arg1 : f32
    scf.yield %1 : f32
  }
  return %0 : f32
}
