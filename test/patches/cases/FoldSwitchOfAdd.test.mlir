func.func @shifted(%x: i32, %a: f32, %b: f32) -> f32 {
  %c3 = arith.constant 3 : i32
  %flag = arith.addi %x, %c3 : i32
  cf.switch %flag : i32, [
    default: ^other,
    5: ^five
  ]
^five:
  return %a : f32
^other:
  return %b : f32
}

// -----

func.func @negative_not_constant(%x: i32, %a: f32, %b: f32) -> f32 {
  %square = arith.muli %x, %x : i32
  %flag = arith.addi %x, %square : i32
  cf.switch %flag : i32, [
    default: ^other,
    5: ^five
  ]
^five:
  return %a : f32
^other:
  return %b : f32
}
