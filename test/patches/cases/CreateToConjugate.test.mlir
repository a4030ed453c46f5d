func.func @conjugate(%z: complex<f32>) -> complex<f32> {
  %re = complex.re %z : complex<f32>
  %im = complex.im %z : complex<f32>
  %neg = arith.negf %im : f32
  %r = complex.create %re, %neg : complex<f32>
  return %r : complex<f32>
}

// -----

func.func @negative_real_part(%z: complex<f32>) -> complex<f32> {
  %re = complex.re %z : complex<f32>
  %im = complex.im %z : complex<f32>
  %neg = arith.negf %re : f32
  %r = complex.create %neg, %im : complex<f32>
  return %r : complex<f32>
}
