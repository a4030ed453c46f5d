// Fault: with a bound of +0, the minimum of -0 is -0, but the select gives +0.
func.func @f(%x: f32) -> f32 {
  %c = arith.constant 0.0 : f32
  %less = arith.cmpf ult, %x, %c : f32
  %r = arith.select %less, %x, %c : f32
  return %r : f32
}
