func.func @f(%arg0: i8) -> (i32, i32) {
  %c6_i8 = arith.constant 6 : i8
  %0 = arith.extsi %c6_i8 : i8 to i128
  %1 = arith.trunci %0 : i128 to i8
  %2 = arith.bitcast %1 : i8 to i8
  %3 = arith.extsi %2 : i8 to i32
  %4 = arith.extsi %arg0 : i8 to i32
  %5 = arith.shrui %3, %3 exact : i32
  return %5, %4 : i32, i32
}
