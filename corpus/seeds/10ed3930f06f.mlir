func.func @f(%arg0: i16) -> i16 {
  %c-1_i16 = arith.constant -1 : i16
  %0 = arith.divsi %c-1_i16, %arg0 : i16
  %c1_i16 = arith.constant 1 : i16
  %1 = arith.remui %0, %c1_i16 : i16
  %c127_i16 = arith.constant 127 : i16
  %2 = arith.divsi %1, %c127_i16 : i16
  return %2 : i16
}
