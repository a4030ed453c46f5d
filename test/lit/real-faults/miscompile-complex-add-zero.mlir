// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s
// CHECK: (definite) in complex.add::fold on

// kind: miscompile
// reproduces: 16 19 22
// fault: Adding complex +0 is dropped although it turns a negative zero part positive.
// cause: complex::AddOp::fold
// witness: z=(-0.0, 3.0) -> (+0.0, 3.0) (rewritten gives (-0.0, 3.0))
// upstream: https://github.com/llvm/llvm-project/pull/212751
func.func @plus_origin(%z: complex<f64>) -> complex<f64> {
  %o = complex.constant [0.0, 0.0] : complex<f64>
  %r = complex.add %z, %o : complex<f64>
  return %r : complex<f64>
}
