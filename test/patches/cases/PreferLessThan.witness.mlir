// Fault: the stock folder moves a constant back to the right, so rewriting never ends.
func.func @f(%a: i32) -> i1 {
  %c = arith.constant 5 : i32
  %r = arith.cmpi sgt, %a, %c : i32
  return %r : i1
}
