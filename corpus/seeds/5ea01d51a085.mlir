func.func @f(%arg0: complex<f32>, %arg1: complex<f32>, %arg2: complex<f32>, %arg3: complex<f32>) -> (complex<f32>, complex<f32>) {
  %0 = complex.div %arg0, %arg1 fastmath<ninf,nsz> : complex<f32>
  %cst = complex.constant [1.000000e+00 : f32, 0.000000e+00 : f32] : complex<f32>
  %1 = complex.mul %0, %cst fastmath<nnan,contract> : complex<f32>
  %2 = complex.mul %0, %1 fastmath<nnan,ninf,nsz> : complex<f32>
  %cst_0 = complex.constant [0.000000e+00 : f32, -0.000000e+00 : f32] : complex<f32>
  %3 = complex.div %cst_0, %2 fastmath<nsz> : complex<f32>
  %4 = complex.conj %3 : complex<f32>
  %5 = complex.conj %arg2 fastmath<nnan,ninf> : complex<f32>
  %6 = complex.mul %4, %5 fastmath<ninf,nsz> : complex<f32>
  %7 = complex.div %6, %3 fastmath<ninf,nsz> : complex<f32>
  %cst_1 = complex.constant [1.000000e+00 : f32, -1.285000e+02 : f32] : complex<f32>
  %8 = complex.div %cst_1, %7 fastmath<nnan,nsz> : complex<f32>
  %9 = complex.conj %arg3 fastmath<nnan,ninf> : complex<f32>
  %10 = complex.neg %9 fastmath<ninf> : complex<f32>
  %11 = complex.conj %10 fastmath<ninf> : complex<f32>
  %12 = complex.conj %11 fastmath<ninf,nsz> : complex<f32>
  %13 = complex.conj %12 fastmath<fast> : complex<f32>
  return %8, %13 : complex<f32>, complex<f32>
}
