// kind: miscompile
// rule: complex.add::fold
// signature: complex.add-fold-3f35
// also: complex.add-fold-25bc complex.add-fold-65cc complex.add-fold-7e22 complex.add-fold-dabe complex.sub-fold-b739
// fault: (a - b) + b and (a + b) - b become a without any fastmath flag.
// cause: complex::AddOp::fold, complex::SubOp::fold
// releases: 16 19 21 22
// confirmed: mlir-runner prints (0, 0) before and (0, -0) after, for a = (0, -0), b = (0, 0)
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/221384
// source: campaign
func.func @f(%a: complex<f32>, %b: complex<f32>) -> complex<f32> {
  %d = complex.sub %a, %b : complex<f32>
  %r = complex.add %d, %b : complex<f32>
  return %r : complex<f32>
}
