func.func @f() -> (f32, f32, f32, f64, f32, f32, complex<f32>) {
  %cst = arith.constant 0xFF800000 : f32
  %0 = complex.create %cst, %cst : complex<f32>
  %1 = complex.im %0 : complex<f32>
  %2 = complex.bitcast %0 : complex<f32> to i64
  %3 = arith.bitcast %2 : i64 to i64
  %4 = complex.bitcast %3 : i64 to complex<f32>
  %5 = complex.im %4 : complex<f32>
  %6 = complex.re %4 : complex<f32>
  %7 = complex.bitcast %4 : complex<f32> to i64
  %8 = arith.bitcast %7 : i64 to f64
  %9 = complex.conj %4 : complex<f32>
  %10 = complex.abs %9 : complex<f32>
  %11 = complex.neg %9 : complex<f32>
  %12 = complex.re %11 : complex<f32>
  %13 = arith.bitcast %7 : i64 to i64
  %14 = complex.bitcast %13 : i64 to complex<f32>
  return %1, %5, %6, %8, %10, %12, %14 : f32, f32, f32, f64, f32, f32, complex<f32>
}
