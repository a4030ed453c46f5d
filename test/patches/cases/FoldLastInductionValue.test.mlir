func.func @last_index(%init: index) -> index {
  %lower = arith.constant 2 : index
  %upper = arith.constant 10 : index
  %step = arith.constant 1 : index
  %r = scf.for %i = %lower to %upper step %step iter_args(%last = %init) -> index {
    scf.yield %i : index
  }
  return %r : index
}

// -----

func.func @negative_may_not_run(%init: index, %upper: index) -> index {
  %lower = arith.constant 2 : index
  %step = arith.constant 1 : index
  %r = scf.for %i = %lower to %upper step %step iter_args(%last = %init) -> index {
    scf.yield %i : index
  }
  return %r : index
}
