func.func @negated(%z: complex<f32>) -> f32 {
  %w = complex.neg %z : complex<f32>
  %r = complex.abs %w : complex<f32>
  return %r : f32
}

// -----

func.func @conjugated(%z: complex<f32>) -> f32 {
  %w = complex.conj %z : complex<f32>
  %r = complex.abs %w : complex<f32>
  return %r : f32
}

// -----

func.func @negative_doubled(%z: complex<f32>) -> f32 {
  %w = complex.add %z, %z : complex<f32>
  %r = complex.abs %w : complex<f32>
  return %r : f32
}
