// Fault: an addend that is a block argument has no defining op.
func.func @f(%x: i32, %a: f32, %b: f32, %y: i32) -> f32 {
  %flag = arith.addi %x, %y : i32
  cf.switch %flag : i32, [
    default: ^other,
    5: ^five
  ]
^five:
  return %a : f32
^other:
  return %b : f32
}
