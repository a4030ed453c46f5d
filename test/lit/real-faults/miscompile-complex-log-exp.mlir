// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s
// CHECK: (definite) in complex.log::fold on

// kind: miscompile
// reproduces: 16 19 22
// fault: log(exp(z)) becomes z although the logarithm returns only the principal branch.
// cause: complex::LogOp::fold
// witness: z=(0.5, 7.0) -> about (0.5, 0.716815) (rewritten gives (0.5, 7.0))
// upstream: https://github.com/llvm/llvm-project/pull/212781
func.func @unwind(%z: complex<f64>) -> complex<f64> {
  %e = complex.exp %z : complex<f64>
  %r = complex.log %e : complex<f64>
  return %r : complex<f64>
}
