func.func @f(%arg0: f64, %arg1: f64) -> f64 {
  %0 = ub.poison : f64
  %1 = arith.minimumf %arg0, %0 : f64
  %2 = arith.negf %1 fastmath<nnan,nsz> : f64
  %3 = arith.negf %2 fastmath<ninf,nsz,contract> : f64
  %4 = arith.negf %3 : f64
  %5 = arith.negf %arg1 : f64
  %6 = arith.minimumf %4, %5 : f64
  %cst = arith.constant 1.7976931348623157E+308 : f64
  %7 = arith.maximumf %6, %cst : f64
  return %7 : f64
}
