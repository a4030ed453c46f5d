func.func @f(%arg0: i65, %arg1: i65) -> (i32, f32, i1) {
  %0 = arith.trunci %arg0 : i65 to i1
  %1 = arith.extui %0 : i1 to i65
  %2 = arith.trunci %1 : i65 to i32
  %3 = arith.sitofp %arg1 : i65 to f32
  %cst = arith.constant 0.000000e+00 : f32
  %4 = arith.cmpf une, %3, %cst : f32
  return %2, %3, %4 : i32, f32, i1
}
