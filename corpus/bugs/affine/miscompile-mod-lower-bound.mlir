// kind: miscompile
// rule: SimplifyAffineOp
// signature: affine-SimplifyAffineOp-af00
// also: affine-SimplifyAffineOp-af2f affine-SimplifyAffineOp-c616 affine-SimplifyAffineOp-f8da affine.for-fold-6bfe
// former: affine-SimplifyAffineOp-433c
// fault: The lower bound of x mod c is taken to be that of x, modulo c, even if the range of x passes a multiple of c.
// cause: getBoundForAffineExpr
// releases: 19 21 22
// confirmed: mlir-runner prints 0 before and 1 after
// input: ordinary
// report: no report found
// source: campaign
func.func @f() -> index {
  %zero = arith.constant 0 : index
  %last = affine.for %i = 3 to 5 iter_args(%old = %zero) -> index {
    %r = affine.apply affine_map<(d0) -> ((d0 mod 4) floordiv 2)>(%i)
    affine.yield %r : index
  }
  return %last : index
}
