// kind: hang
// rule: pattern#0
// signature: index-pattern_0-18f9
// fault: An op that joins two constants is built, and left behind with a report of failure if it does not fold, so the driver never reaches a fixed point.
// cause: canonicalizeAssociativeCommutativeBinaryOp
// releases: 16? 19? 21? 22
// confirmed: mlir-opt -canonicalize=test-convergence fails
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%x: index) -> index {
  %zero = index.constant 0
  %large = index.constant 2147483648
  %a = index.maxs %x, %zero
  %r = index.maxs %a, %large
  return %r : index
}
