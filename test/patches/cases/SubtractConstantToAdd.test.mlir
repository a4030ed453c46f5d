func.func @subtract(%x: i32) -> i32 {
  %c = arith.constant 42 : i32
  %r = arith.subi %x, %c : i32
  return %r : i32
}

// -----

func.func @drops_nuw(%x: i32) -> i32 {
  %c = arith.constant 7 : i32
  %r = arith.subi %x, %c overflow<nuw> : i32
  return %r : i32
}

// -----

func.func @negative_constant_minuend(%x: i32) -> i32 {
  %c = arith.constant 42 : i32
  %r = arith.subi %c, %x : i32
  return %r : i32
}
