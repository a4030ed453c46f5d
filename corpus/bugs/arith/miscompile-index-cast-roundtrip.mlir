// kind: miscompile
// rule: IndexCastOfIndexCast
// signature: arith.index_cast-IndexCastOfIndexCast-41f4
// also: arith.index_castui-IndexCastUIOfIndexCastUI-5a34 arith.index_castui-IndexCastUIOfIndexCastUI-e20f
// fault: A cast from index to a narrow integer and back, signed or unsigned, is removed, which loses the truncation.
// cause: IndexCastOfIndexCast, IndexCastUIOfIndexCastUI
// releases: 16 19 21 22
// confirmed: mlir-runner prints 32767 before and -32769 after, for n = -32769
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/90296
// source: campaign
func.func @through_short(%n: index) -> index {
  %lo = arith.index_cast %n : index to i16
  %back = arith.index_cast %lo : i16 to index
  return %back : index
}
