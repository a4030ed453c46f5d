// kind: miscompile
// rule: arith.extf::fold
// signature: arith.extf-fold-ec03
// fault: The NaN of f8E8M0FNU has no significand bits, so widening it gives the bits of an infinity.
// cause: IEEEFloat::convert, through ExtFOp::fold
// releases: 16? 19? 21 22
// confirmed: documentation (BuiltinTypes.td): f8E8M0FNU has a NaN and no infinity; mlir-opt -canonicalize prints 0x7F800000
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/214919
// source: report
func.func @widen() -> tensor<2xf32> {
  %nan = arith.constant dense<0xFF> : tensor<2xf8E8M0FNU>
  %r = arith.extf %nan : tensor<2xf8E8M0FNU> to tensor<2xf32>
  return %r : tensor<2xf32>
}
