func.func @f(%arg0: complex<i16>) -> complex<f16> {
  %0 = complex.bitcast %arg0 : complex<i16> to i32
  %1 = complex.bitcast %0 : i32 to complex<f16>
  return %1 : complex<f16>
}
// -----
func.func @f(%arg0: complex<i16>) -> complex<bf16> {
  %0 = complex.bitcast %arg0 : complex<i16> to i32
  %1 = complex.bitcast %0 : i32 to complex<bf16>
  return %1 : complex<bf16>
}
