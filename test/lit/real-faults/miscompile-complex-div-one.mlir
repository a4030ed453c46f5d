// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s
// CHECK: (definite) in complex.div::fold on

// kind: miscompile
// reproduces: 19 22
// fault: Division by complex one is dropped although a NaN in one part spreads to both.
// cause: complex::DivOp::fold
// witness: z=(NaN, 2.0) -> (NaN, NaN) (rewritten gives (NaN, 2.0))
// upstream: https://github.com/llvm/llvm-project/pull/169724
func.func @over_unit(%z: complex<f64>) -> complex<f64> {
  %u = complex.constant [1.0, 0.0] : complex<f64>
  %r = complex.div %z, %u : complex<f64>
  return %r : complex<f64>
}
