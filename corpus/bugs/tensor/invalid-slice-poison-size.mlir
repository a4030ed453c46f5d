// kind: invalid
// rule: OpWithOffsetSizesAndStridesConstantArgumentFolder
// signature: tensor.extract_slice-OpWithOffsetSizesAndStridesConstantArgumentFolder-8282
// also: tensor.pad-FoldOrthogonalPaddings-cbda tensor-InsertSliceOpConstantArgumentFolder-7172 scf.forall-ForallOpControlOperandsFolder-edbd shard.sharding-NormalizeSharding-e514 tensor-InsertSliceOpConstantArgumentFolder-1e29
// fault: A poison size is read as if it were an integer, and whatever lies in memory there becomes a static size.
// cause: dispatchIndexOpFoldResult
// releases: 16? 19 21 22
// confirmed: documentation (UBOps.td): a poison value of any type is valid IR; mlir-opt -canonicalize fails to verify, in a way that varies from run to run
// input: degenerate
// report: no report found
// source: campaign
func.func @f(%arg0: tensor<1x1x1xi8>) -> tensor<1x?xi8> {
  %0 = ub.poison : index
  %extracted_slice = tensor.extract_slice %arg0[0, 0, 0] [1, %0, 1] [1, 1, 1] : tensor<1x1x1xi8> to tensor<1x?xi8>
  return %extracted_slice : tensor<1x?xi8>
}
