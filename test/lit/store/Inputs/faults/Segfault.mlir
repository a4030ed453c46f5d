func.func @f(%x: i8) -> i8 {
  %0 = arith.addi %x, %x {planted = "Segfault"} : i8
  %1 = arith.xori %0, %x : i8
  return %1 : i8
}
