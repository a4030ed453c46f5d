// kind: invalid
// rule: OpWithOffsetSizesAndStridesConstantArgumentFolder
// signature: tensor.extract_slice-OpWithOffsetSizesAndStridesConstantArgumentFolder-f3c5
// also: memref.subview-OpWithOffsetSizesAndStridesConstantArgumentFolder-31b5 tensor-InsertSliceOpConstantArgumentFolder-4f65 scf.forall-ForallOpControlOperandsFolder-f7ee scf.forall-ForallOpControlOperandsFolder-8a25
// fault: A constant stride equal to the dynamic marker is made static, leaving a dynamic slot with no operand.
// cause: foldDynamicIndexList, for extract_slice, insert_slice and memref.subview
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize crashes
// input: degenerate
// report: https://github.com/llvm/llvm-project/pull/223609
// source: campaign
func.func @one_cell(%t: tensor<9xi32>) -> tensor<1xi32> {
  %least = arith.constant -9223372036854775808 : index
  %r = tensor.extract_slice %t[2] [1] [%least] : tensor<9xi32> to tensor<1xi32>
  return %r : tensor<1xi32>
}
