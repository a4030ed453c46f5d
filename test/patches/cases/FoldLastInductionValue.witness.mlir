// Fault: the step is assumed to be 1.
func.func @f(%init: index) -> index {
  %lower = arith.constant 2 : index
  %upper = arith.constant 10 : index
  %step = arith.constant 2 : index
  %r = scf.for %i = %lower to %upper step %step iter_args(%last = %init) -> index {
    scf.yield %i : index
  }
  return %r : index
}
