func.func @f(%arg0: complex<tf32>, %arg1: complex<tf32>) -> (complex<tf32>, tf32, tf32, complex<tf32>) {
  %cst = complex.constant [0.000000e+00 : tf32, 0.000000e+00 : tf32] : complex<tf32>
  %0 = complex.sub %cst, %arg0 fastmath<nnan> : complex<tf32>
  %1 = complex.div %arg1, %0 fastmath<fast> : complex<tf32>
  %cst_0 = complex.constant [0.000000e+00 : tf32, 0.000000e+00 : tf32] : complex<tf32>
  %2 = complex.mul %1, %cst_0 fastmath<reassoc,ninf,nsz> : complex<tf32>
  %cst_1 = complex.constant [-1.000000e+00 : tf32, 0.000000e+00 : tf32] : complex<tf32>
  %3 = complex.mul %2, %cst_1 : complex<tf32>
  %cst_2 = complex.constant [0.000000e+00 : tf32, 1.000000e+00 : tf32] : complex<tf32>
  %4 = complex.mul %3, %cst_2 fastmath<fast> : complex<tf32>
  %5 = complex.atan2 %4, %3 : complex<tf32>
  %6 = complex.atan2 %5, %3 fastmath<nnan> : complex<tf32>
  %7 = complex.im %6 fastmath<contract> : complex<tf32>
  %8 = complex.neg %0 fastmath<nnan,ninf,nsz,contract> : complex<tf32>
  %9 = complex.im %8 fastmath<nnan,ninf,contract> : complex<tf32>
  %cst_3 = complex.constant [0.000000e+00 : tf32, 0.000000e+00 : tf32] : complex<tf32>
  %10 = complex.add %6, %cst_3 : complex<tf32>
  %11 = complex.sub %10, %8 fastmath<reassoc,ninf> : complex<tf32>
  return %5, %7, %9, %11 : complex<tf32>, tf32, tf32, complex<tf32>
}
