// kind: miscompile
// rule: SimplifyAffineOp
// signature: affine-SimplifyAffineOp-5fed
// also: affine-SimplifyAffineOp-1e95 affine.apply-affine_simplify_structures-ca69
// former: affine-SimplifyAffineOp-433c
// fault: A rounded quotient inside a sum or a product is divided by a symbol as if it were a multiple of it.
// cause: canSimplifyDivisionBySymbol and symbolicDivide
// releases: 16 19 21 22
// confirmed: mlir-runner prints 2 before and 1 after, for n = 2
// input: ordinary
// report: no report found
// source: reading
func.func @f(%n: index) -> index {
  %r = affine.apply affine_map<()[s0] -> (((s0 * 3) floordiv 2 + s0 floordiv 2) floordiv s0)>()[%n]
  return %r : index
}
