// Fault: either of nnan and nsz is accepted, but both are needed.
func.func @f(%x: f32, %z: f32) -> f32 {
  %zero = arith.constant 0.0 : f32
  %r = math.fma %x, %zero, %z fastmath<nsz> : f32
  return %r : f32
}
