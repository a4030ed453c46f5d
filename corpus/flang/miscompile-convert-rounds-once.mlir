// kind: miscompile
// lowering: fir-to-llvm-ir
// rule: ConvertConvertOptPattern
// signature: fir.convert-ConvertConvertOptPattern-9361
// fault: A float that is rounded to a narrower type twice, as by real(real(x, 4), 2), is rounded only once.
// cause: ConvertConvertOptPattern
// confirmed: mlir-runner prints 1.000000 before and 1.000977 after fir-opt -canonicalize, for x = 1.0004882812500002
// input: ordinary
// report: no report found
// source: reading
func.func @f(%x: f64) -> f16 {
  %single = fir.convert %x : (f64) -> f32
  %half = fir.convert %single : (f32) -> f16
  return %half : f16
}
