func.func @f(%arg0: i8) -> i7 {
  %c1_i8 = arith.constant 1 : i8
  %0 = arith.shrsi %arg0, %c1_i8 : i8
  %1 = arith.trunci %0 overflow<nsw> : i8 to i7
  return %1 : i7
}
