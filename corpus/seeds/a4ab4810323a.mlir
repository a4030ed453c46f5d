func.func @f(%arg0: i7) -> i8 {
  %0 = arith.extsi %arg0 : i7 to i64
  %1 = arith.trunci %0 : i64 to i32
  %2 = arith.trunci %1 : i32 to i16
  %3 = arith.extui %2 : i16 to i32
  %4 = arith.trunci %3 : i32 to i8
  return %4 : i8
}
