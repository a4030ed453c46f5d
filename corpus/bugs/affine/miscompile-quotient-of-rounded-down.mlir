// kind: miscompile
// rule: SimplifyAffineOp
// signature: affine-SimplifyAffineOp-2e11
// also: affine.if-fold-d443 affine.parallel-fold-3292 affine.apply-affine_simplify_min_max-c2cd affine-SimplifyAffineOp-30db affine-SimplifyAffineOp-7326
// former: affine-SimplifyAffineOp-433c
// fault: The rule that (x - x mod q) mod q is 0 is also applied to floordiv and ceildiv.
// cause: simplifySemiAffine (isModOfModSubtraction)
// releases: 19 21 22
// confirmed: mlir-runner prints 1 before and 0 after, for x = 1, q = 1
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%x: index, %q: index) -> index {
  %r = affine.apply affine_map<()[s0, s1] -> ((s0 - s0 mod s1) floordiv s1)>()[%x, %q]
  return %r : index
}
