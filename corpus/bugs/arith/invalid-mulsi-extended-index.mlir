// kind: invalid
// rule: MulSIExtendedRHSOne
// signature: arith.mulsi_extended-MulSIExtendedRHSOne-96a3
// fault: Multiplying an index by 1 is rewritten with arith.extsi, which does not accept index.
// cause: MulSIExtendedRHSOne
// releases: 16 19 21 22
// confirmed: documentation (ArithOps.td): the op takes index operands; mlir-opt -canonicalize fails to verify
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/85973
// source: campaign
func.func @f(%n: index) -> index {
  %one = arith.constant 1 : index
  %low, %high = arith.mulsi_extended %n, %one : index
  return %high : index
}
