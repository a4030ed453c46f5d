// kind: miscompile
// rule: complex.div::fold
// signature: complex.div-fold-ce95
// former: complex.div-fold-71ce
// fault: Dividing by 1 is dropped, although a NaN in one part spreads to both.
// cause: complex::DivOp::fold
// releases: 19 21 22
// confirmed: mlir-runner prints (nan, nan) before and (0, nan) after, for z = (0, NaN)
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/169724
// source: campaign
func.func @over_unit(%z: complex<f64>) -> complex<f64> {
  %u = complex.constant [1.0, 0.0] : complex<f64>
  %r = complex.div %z, %u : complex<f64>
  return %r : complex<f64>
}
