func.func @f(%arg0: complex<f32>, %arg1: complex<f32>) -> i4 {
  %c-7_i4 = arith.constant -7 : i4
  %0 = scf.execute_region -> i4 {
    %1 = complex.add %arg0, %arg1 fastmath<contract> : complex<f32>
    %cst = complex.constant [-0.000000e+00 : f32, 0.000000e+00 : f32] : complex<f32>
    %2 = complex.sub %1, %cst fastmath<reassoc,nnan> : complex<f32>
    %cst_0 = complex.constant [-0.000000e+00 : f32, 0.000000e+00 : f32] : complex<f32>
    %3 = complex.sub %2, %cst_0 fastmath<reassoc,nsz> : complex<f32>
    %4 = complex.add %2, %3 fastmath<nnan,ninf> : complex<f32>
    scf.yield %c-7_i4 : i4
  }
  return %0 : i4
}
