func.func @f(%arg0: i32, %arg1: i1) -> (i32, i32) {
  %c2147483647_i32 = arith.constant 2147483647 : i32
  %0 = arith.select %arg1, %c2147483647_i32, %arg0 : i32
  %1 = arith.select %arg1, %arg0, %0 : i32
  %true = arith.constant true
  %2 = arith.xori %arg1, %true : i1
  %3 = arith.select %2, %0, %1 : i32
  %c1_i32 = arith.constant 1 : i32
  %4 = arith.select %arg1, %c1_i32, %3 : i32
  %c0_i32 = arith.constant 0 : i32
  %5 = arith.select %arg1, %4, %c0_i32 : i32
  %6 = arith.select %arg1, %c1_i32, %5 : i32
  return %5, %6 : i32, i32
}
