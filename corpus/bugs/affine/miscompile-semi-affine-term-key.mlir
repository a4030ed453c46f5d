// kind: miscompile
// rule: SimplifyAffineOp
// signature: affine-SimplifyAffineOp-bfb3
// also: affine-SimplifyAffineOp-6b40 affine-SimplifyAffineOp-85d1 affine.apply-affine_simplify_structures-ab0b affine.apply-affine_simplify_structures-286c affine.apply-affine_simplify_structures-ffa9 affine-SimplifyAffineOp-5462 affine.apply-affine_simplify_structures-3aef affine.apply-affine_simplify_structures-ba87 affine.apply-affine_simplify_structures-0218 affine.apply-affine_simplify_structures-496f
// former: affine-SimplifyAffineOp-433c
// fault: Terms in the same dimension and symbol, such as d0 * s0 and d0 floordiv s0, get one sorting key, so the first replaces the second.
// cause: getSemiAffineExprFromFlatForm
// releases: 16 19 21 22
// confirmed: mlir-runner prints 10 before and 15 after, for n = 2
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%n: index) -> index {
  %zero = arith.constant 0 : index
  %last = affine.for %i = 0 to 4 iter_args(%old = %zero) -> index {
    %r = affine.apply affine_map<(d0)[s0] -> (d0 * s0 + d0 floordiv s0 + d0)>(%i)[%n]
    affine.yield %r : index
  }
  return %last : index
}
