// kind: invalid
// rule: arith.truncf::fold
// signature: arith.truncf-fold-fa8a
// fault: A negative number, or an infinity, is folded into a constant of a format that has none.
// cause: convertFloatValue, which trusts APFloat::convert to report the loss
// releases: 16? 19? 21? 22
// confirmed: mlir-opt -canonicalize prints a negative constant of a format without a sign
// report: https://github.com/llvm/llvm-project/pull/216056
// source: report
// disputed: Nothing specifies a result that the format cannot hold.
func.func @f() -> f8E8M0FNU {
  %c = arith.constant -1.0 : f32
  %r = arith.truncf %c : f32 to f8E8M0FNU
  return %r : f8E8M0FNU
}
