// kind: miscompile
// rule: ValueBoundsOpInterface
// signature: scf.for-ValueBoundsOpInterface-b09a
// shares: bounds-negative-trip-count.mlir
// fault: The counter of an unsigned loop is said to be below its upper bound as a signed number.
// cause: the value bounds of scf.for
// confirmed: mlir-opt -affine-simplify-min-max replaces the affine.min of the two by the counter, where the bounds are arguments
// input: ordinary
// report: no report found
// source: reading
func.func @f() {
  %lb = arith.constant 0 : index
  %ub = arith.constant -2 : index
  %step = arith.constant 9223372036854775807 : index
  scf.for unsigned %i = %lb to %ub step %step {
  }
  return
}
