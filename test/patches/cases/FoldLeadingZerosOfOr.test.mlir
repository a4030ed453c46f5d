func.func @top_bit(%x: i16) -> i16 {
  %bits = arith.constant -256 : i16
  %or = arith.ori %x, %bits : i16
  %r = math.ctlz %or : i16
  return %r : i16
}

// -----

func.func @negative_low_bits(%x: i16) -> i16 {
  %bits = arith.constant 255 : i16
  %or = arith.ori %x, %bits : i16
  %r = math.ctlz %or : i16
  return %r : i16
}
