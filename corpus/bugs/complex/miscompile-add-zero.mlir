// kind: miscompile
// rule: complex.add::fold
// signature: complex.add-fold-5e20
// former: complex.add-fold-9de7
// fault: Adding +0 is dropped, although it makes a negative zero positive.
// cause: complex::AddOp::fold
// releases: 16 19 21 22
// confirmed: mlir-runner prints (0, 0) before and (0, -0) after, for z = (0, -0)
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/212751
// source: campaign
func.func @plus_origin(%z: complex<f64>) -> complex<f64> {
  %o = complex.constant [0.0, 0.0] : complex<f64>
  %r = complex.add %z, %o : complex<f64>
  return %r : complex<f64>
}
