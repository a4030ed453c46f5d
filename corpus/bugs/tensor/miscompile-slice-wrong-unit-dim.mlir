// kind: miscompile
// rule: OpWithOffsetSizesAndStridesConstantArgumentFolder
// signature: tensor.extract_slice-OpWithOffsetSizesAndStridesConstantArgumentFolder-c965
// also: tensor-InsertSliceOpConstantArgumentFolder-8aa8 tensor-InsertSliceOpConstantArgumentFolder-c4c9 tensor.extract_slice-OpWithOffsetSizesAndStridesConstantArgumentFolder-d178 tensor.extract_slice-OpWithOffsetSizesAndStridesConstantArgumentFolder-fc66 tensor-InsertSliceOpConstantArgumentFolder-69cc
// fault: When an operand of a rank-reducing slice becomes static, the first unit dimension is dropped instead of the one that was, so sizes move to other axes.
// cause: ExtractSliceOp::inferCanonicalRankReducedResultType, for extract_slice and insert_slice
// releases: 16 19 21 22
// confirmed: mlir-runner prints [[1, 3, 5]] before and [[1], [2], [3]] after, for t = 1 to 12
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/178118
// source: campaign
func.func @row(%t: tensor<2x3x2xi32>) -> tensor<?x?xi32> {
  %one = arith.constant 1 : index
  %three = arith.constant 3 : index
  %r = tensor.extract_slice %t[0, 0, 0] [%one, %three, 1] [1, 1, 1] : tensor<2x3x2xi32> to tensor<?x?xi32>
  return %r : tensor<?x?xi32>
}
