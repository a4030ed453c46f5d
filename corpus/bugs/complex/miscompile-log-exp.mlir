// kind: miscompile
// rule: complex.log::fold
// signature: complex.log-fold-3935
// fault: log(exp(z)) becomes z, although the logarithm gives only the principal branch.
// cause: complex::LogOp::fold
// releases: 16 19 21 22
// confirmed: mlir-runner prints (1, -1.56637) before and (1, 11) after, for z = (1, 11)
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/212781
// source: campaign
func.func @unwind(%z: complex<f64>) -> complex<f64> {
  %e = complex.exp %z : complex<f64>
  %r = complex.log %e : complex<f64>
  return %r : complex<f64>
}
