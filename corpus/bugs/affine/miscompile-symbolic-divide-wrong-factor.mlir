// kind: miscompile
// rule: SimplifyAffineOp
// signature: affine-SimplifyAffineOp-433c
// fault: To divide a product by a symbol, a factor that is a rounded quotient is divided, although the check had accepted only the other factor.
// cause: symbolicDivide
// releases: 22
// confirmed: mlir-runner prints 1 before and 0 after, for n = 3
// report: no report found
// source: reading
func.func @f(%n: index) -> index {
  %r = affine.apply affine_map<()[s0] -> (((s0 floordiv 3) * s0) floordiv s0)>()[%n]
  return %r : index
}
