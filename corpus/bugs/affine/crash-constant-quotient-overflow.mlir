// kind: crash
// rule: affine.apply::fold
// signature: affine.apply-fold-645d
// also: affine.min-fold-3dfe affine.max-fold-f0c3
// fault: Folding a map divides INT64_MIN by -1 on the host.
// cause: AffineExprConstantFolder
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize crashes
// input: degenerate
// report: no report found
// source: campaign
func.func @f() -> index {
  %min = arith.constant -9223372036854775808 : index
  %minus1 = arith.constant -1 : index
  %r = affine.apply affine_map<()[s0, s1] -> (s0 floordiv s1)>()[%min, %minus1]
  return %r : index
}
