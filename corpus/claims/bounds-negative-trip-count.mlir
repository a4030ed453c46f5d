// kind: miscompile
// rule: ValueBoundsOpInterface
// signature: scf.for-ValueBoundsOpInterface-b09a
// fault: A loop whose bounds are the wrong way round is taken to run a negative number of times, so its result is said to lie below the initial value.
// cause: the value bounds of scf.for
// confirmed: documentation (SCFOps.td): a loop of no trips gives its initial values
// input: ordinary
// report: no report found
// source: reading
func.func @f(%x: index) {
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  %0 = scf.for %i = %c5 to %c1 step %c1 iter_args(%a = %x) -> index {
    %next = arith.addi %a, %c1 : index
    scf.yield %next : index
  }
  return
}
