func.func @wraps(%init: i8) -> i8 {
  %gain = arith.constant 100 : i8
  %r = affine.for %i = 1 to 11 step 3 iter_args(%count = %init) -> i8 {
    %next = arith.addi %count, %gain : i8
    affine.yield %next : i8
  }
  return %r : i8
}

// -----

func.func @negative_unknown_bound(%init: i8, %n: index) -> i8 {
  %gain = arith.constant 100 : i8
  %r = affine.for %i = 1 to %n step 3 iter_args(%count = %init) -> i8 {
    %next = arith.addi %count, %gain : i8
    affine.yield %next : i8
  }
  return %r : i8
}
