// kind: miscompile
// rule: complex.sub::fold
// signature: complex.sub-fold-076e
// also: complex.sub-fold-aded
// former: complex.sub-fold-98e4
// fault: Subtracting -0 is dropped, although it makes a negative zero positive.
// cause: complex::SubOp::fold
// releases: 16 19 21 22
// confirmed: mlir-runner prints (0, 0) before and (0, -0) after, for z = (0, -0)
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%z: complex<f64>) -> complex<f64> {
  %zero = complex.constant [-0.0, -0.0] : complex<f64>
  %r = complex.sub %z, %zero : complex<f64>
  return %r : complex<f64>
}
