// kind: miscompile
// rule: SimplifyAffineOp
// signature: affine-SimplifyAffineOp-2025
// former: affine-SimplifyAffineOp-433c
// fault: x + ((x floordiv q) * q + -1) is taken for x mod q, because the operator beside the -1 is not checked.
// cause: simplifyAdd (AffineExpr)
// releases: 16 19 21 22
// confirmed: mlir-runner prints -1 before and 0 after, for x = 0, q = 1
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/181613
// source: report
func.func @not_a_mod(%x: index, %q: index) -> index {
  %minus1 = arith.constant -1 : index
  %r = affine.apply affine_map<(d0)[s0, s1] -> (d0 + ((d0 floordiv s0) * s0 + s1))>(%x)[%q, %minus1]
  return %r : index
}
