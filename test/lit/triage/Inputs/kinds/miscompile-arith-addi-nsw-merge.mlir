func.func @bump_twice(%v: i8) -> i8 {
  %k1 = arith.constant 100 : i8
  %k2 = arith.constant 90 : i8
  %s = arith.addi %v, %k1 overflow<nsw> : i8
  %t = arith.addi %s, %k2 overflow<nsw> : i8
  return %t : i8
}
