func.func @installed_seed(%x: i8) -> i8 {
  %same = arith.andi %x, %x : i8
  return %same : i8
}
