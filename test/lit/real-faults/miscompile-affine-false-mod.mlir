// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s
// CHECK: (definite) in SimplifyAffineOp on

// kind: miscompile
// reproduces: 16 19 22
// fault: x + ((x floordiv q) * q + -1) is mistaken for the expansion of x mod q because the operator beside the -1 is not checked.
// cause: simplifyAdd (AffineExpr)
// witness: x=7, q=3 -> 12 (rewritten gives 1)
// upstream: https://github.com/llvm/llvm-project/pull/181613
// note: with a literal -1 the parser already makes the same mistake
func.func @not_a_mod(%x: index, %q: index) -> index {
  %minus1 = arith.constant -1 : index
  %r = affine.apply affine_map<(d0)[s0, s1] -> (d0 + ((d0 floordiv s0) * s0 + s1))>(%x)[%q, %minus1]
  return %r : index
}
