func.func @f(%x: i8, %y: i8) -> i8 {
  %a = arith.muli %x, %y : i8
  %b = arith.addi %a, %a {planted = "GiveUp"} : i8
  %c = arith.xori %b, %y : i8
  return %c : i8
}
