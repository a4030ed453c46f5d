// kind: encoding
// rule: OpWithOffsetSizesAndStridesConstantArgumentFolder
// signature: tensor.extract_slice-OpWithOffsetSizesAndStridesConstantArgumentFolder-7e43
// fault: When an operand of a rank-reducing slice becomes static, the reduced type is rebuilt without its encoding.
// cause: ExtractSliceOp::inferCanonicalRankReducedResultType
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize prints a slice of type tensor<3xi32>
// report: no report found
// source: campaign
// disputed: Upstream drops the encoding on purpose where an op changes the rank.
func.func @row(%t: tensor<2x3xi32, "packed">) -> tensor<3xi32, "packed"> {
  %at = arith.constant 1 : index
  %r = tensor.extract_slice %t[%at, 0] [1, 3] [1, 1] : tensor<2x3xi32, "packed"> to tensor<3xi32, "packed">
  return %r : tensor<3xi32, "packed">
}
