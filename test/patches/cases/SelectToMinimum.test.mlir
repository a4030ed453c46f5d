func.func @cap(%x: f32) -> f32 {
  %c = arith.constant 6.0 : f32
  %less = arith.cmpf ult, %x, %c : f32
  %r = arith.select %less, %x, %c : f32
  return %r : f32
}

// -----

func.func @negative_ordered(%x: f32) -> f32 {
  %c = arith.constant 6.0 : f32
  %less = arith.cmpf olt, %x, %c : f32
  %r = arith.select %less, %x, %c : f32
  return %r : f32
}

// -----

func.func @negative_nan(%x: f32) -> f32 {
  %c = arith.constant 0x7FC00000 : f32
  %less = arith.cmpf ult, %x, %c : f32
  %r = arith.select %less, %x, %c : f32
  return %r : f32
}
