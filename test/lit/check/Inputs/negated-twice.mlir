func.func @f(%x: f64) -> f64 {
  %0 = arith.negf %x fastmath<nsz> : f64
  %1 = arith.negf %0 : f64
  %2 = arith.mulf %0, %1 : f64
  return %2 : f64
}
