// Fault: the two parts may come from different numbers.
func.func @f(%z: complex<f32>, %w: complex<f32>) -> complex<f32> {
  %re = complex.re %z : complex<f32>
  %im = complex.im %w : complex<f32>
  %neg = arith.negf %im : f32
  %r = complex.create %re, %neg : complex<f32>
  return %r : complex<f32>
}
