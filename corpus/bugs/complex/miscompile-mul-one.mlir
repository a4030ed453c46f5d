// kind: miscompile
// rule: complex.mul::fold
// signature: complex.mul-fold-93a5
// former: complex.mul-fold-e080
// fault: Multiplying by 1 is dropped, although a NaN or an infinity in one part makes the other NaN.
// cause: complex::MulOp::fold
// releases: 19 21 22
// confirmed: mlir-runner prints (nan, nan) before and (0, nan) after, for z = (0, NaN)
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%z: complex<f64>) -> complex<f64> {
  %one = complex.constant [1.0, 0.0] : complex<f64>
  %r = complex.mul %z, %one : complex<f64>
  return %r : complex<f64>
}
