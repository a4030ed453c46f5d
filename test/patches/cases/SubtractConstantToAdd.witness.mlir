// Fault: nsw is kept for the smallest integer, which is its own negation.
func.func @f(%x: i32) -> i32 {
  %c = arith.constant -2147483648 : i32
  %r = arith.subi %x, %c overflow<nsw> : i32
  return %r : i32
}
