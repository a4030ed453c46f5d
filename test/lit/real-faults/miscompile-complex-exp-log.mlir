// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s
// CHECK: (definite) in complex.exp::fold on

// kind: miscompile
// reproduces: 16 19 22
// fault: exp(log(z)) becomes z with no fast-math flag, although a NaN in one part spreads to both.
// cause: complex::ExpOp::fold
// witness: z=(4.0, NaN) -> (NaN, NaN) (rewritten gives (4.0, NaN))
// upstream: https://github.com/llvm/llvm-project/pull/221384
func.func @rewind(%z: complex<f64>) -> complex<f64> {
  %l = complex.log %z : complex<f64>
  %r = complex.exp %l : complex<f64>
  return %r : complex<f64>
}
