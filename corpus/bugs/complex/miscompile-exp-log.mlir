// kind: miscompile
// rule: complex.exp::fold
// signature: complex.exp-fold-c6d1
// fault: exp(log(z)) becomes z without any fastmath flag, although a NaN in one part spreads to both.
// cause: complex::ExpOp::fold
// releases: 16 19 21 22
// confirmed: mlir-runner prints (nan, nan) before and (0, nan) after, for z = (0, NaN)
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/221384
// source: campaign
func.func @rewind(%z: complex<f64>) -> complex<f64> {
  %l = complex.log %z : complex<f64>
  %r = complex.exp %l : complex<f64>
  return %r : complex<f64>
}
