func.func @f(%arg0: complex<f32>) -> complex<f32> {
  %0 = complex.log %arg0 : complex<f32>
  %1 = complex.exp %0 : complex<f32>
  return %1 : complex<f32>
}
