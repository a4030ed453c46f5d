// Fault: a shift by 1 is poison in i1.
func.func @f(%x: i1) -> i1 {
  %r = arith.addi %x, %x : i1
  return %r : i1
}
