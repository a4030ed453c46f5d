func.func @f(%arg0: i32, %arg1: i32) -> i32 {
  %0 = arith.ori %arg0, %arg1 : i32
  %c0_i32 = arith.constant 0 : i32
  %1 = arith.ori %c0_i32, %0 : i32
  %2 = arith.xori %c0_i32, %1 : i32
  %3 = ub.poison : i32
  %4 = arith.andi %2, %3 : i32
  %5 = arith.andi %4, %3 : i32
  %6 = ub.poison : i32
  %7 = arith.andi %6, %5 : i32
  %8 = arith.andi %2, %7 : i32
  return %8 : i32
}
