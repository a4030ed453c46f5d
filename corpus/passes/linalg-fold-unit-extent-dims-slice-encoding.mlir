// kind: encoding
// pipeline: linalg-fold-unit-extent-dims
// rule: linalg-fold-unit-extent-dims
// signature: scf.forall-linalg_fold_unit_extent_dims-fa71
// op: scf.forall
// fault: A slice that is made rank-reducing loses its encoding.
// cause: LinalgFoldUnitExtentDimsPass::runOnOperation
// input: ordinary
// report: no report found
// source: campaign
// disputed: Upstream drops the encoding of such a slice on purpose.
func.func @f(%arg0: tensor<1xindex, "packed">) -> tensor<1xindex, "packed"> {
  %0 = scf.forall (%arg1) in (1) shared_outs(%arg2 = %arg0) -> (tensor<1xindex, "packed">) {
    %extracted_slice = tensor.extract_slice %arg2[0] [1] [2] : tensor<1xindex, "packed"> to tensor<1xindex, "packed">
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %extracted_slice into %arg2[0] [1] [1] : tensor<1xindex, "packed"> into tensor<1xindex, "packed">
    }
  }
  return %0 : tensor<1xindex, "packed">
}
