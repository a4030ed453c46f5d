// kind: miscompile
// rule: SimplifyAffineOp
// signature: affine-SimplifyAffineOp-659a
// also: affine-SimplifyAffineOp-c0d3 affine.for-fold-15a4 affine.if-fold-1b86 affine.parallel-fold-d6d0 affine-SimplifyAffineOp-4c9b affine.apply-affine_simplify_structures-c2a0
// former: affine-SimplifyAffineOp-433c
// fault: Divisibility by a symbol is checked on the dividend as written, but its simplified form is divided, which gives a wrong value or a null expression.
// cause: simplifySemiAffine
// releases: 16 19 21 22
// confirmed: mlir-runner prints 0 before and 1 after, for x = 0, n = 1
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%x: index, %n: index) -> index {
  %r = affine.apply affine_map<()[s0, s1] -> (((s0 * s1) floordiv s1) floordiv s1)>()[%x, %n]
  return %r : index
}
