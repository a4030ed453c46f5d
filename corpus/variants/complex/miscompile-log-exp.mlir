func.func @f(%arg0: complex<f32>) -> complex<f32> {
  %0 = complex.exp %arg0 : complex<f32>
  %1 = complex.log %0 : complex<f32>
  return %1 : complex<f32>
}
