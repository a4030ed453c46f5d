// kind: miscompile
// rule: IndexCastUIOfIndexCastUI
// signature: arith.index_castui-IndexCastUIOfIndexCastUI-5a34
// fault: An unsigned cast from index to a narrow integer and back is removed, which loses the truncation.
// cause: IndexCastUIOfIndexCastUI
// releases: 22
// confirmed: mlir-runner prints 15 before and -1 after, for n = -1
// report: https://github.com/llvm/llvm-project/issues/90238
// source: campaign
func.func @through_nibble(%n: index) -> index {
  %lo = arith.index_castui %n : index to i4
  %back = arith.index_castui %lo : i4 to index
  return %back : index
}
