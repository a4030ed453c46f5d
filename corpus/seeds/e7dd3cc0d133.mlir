func.func @f(%arg0: complex<f64>) -> (complex<f64>, complex<f64>, complex<f64>, complex<f64>, complex<f64>, complex<f64>) {
  %cst = arith.constant 1.000000e+00 : f64
  %cst_0 = arith.constant -1.0000000000000002 : f64
  %0 = complex.create %cst, %cst_0 : complex<f64>
  %1 = complex.neg %0 : complex<f64>
  %2 = complex.conj %1 : complex<f64>
  %3 = complex.neg %arg0 : complex<f64>
  %4 = complex.neg %3 : complex<f64>
  %5 = complex.neg %4 : complex<f64>
  %6 = complex.neg %5 : complex<f64>
  %7 = complex.neg %5 : complex<f64>
  %8 = complex.neg %7 : complex<f64>
  %9 = complex.conj %8 : complex<f64>
  %10 = complex.conj %9 : complex<f64>
  %cst_1 = complex.constant [1.000000e+00, 0.000000e+00] : complex<f64>
  %11 = complex.neg %cst_1 : complex<f64>
  %12 = complex.neg %11 : complex<f64>
  return %2, %3, %6, %9, %10, %12 : complex<f64>, complex<f64>, complex<f64>, complex<f64>, complex<f64>, complex<f64>
}
