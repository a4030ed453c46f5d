// kind: invalid
// pipeline: fold-tensor-subset-ops
// rule: fold-tensor-subset-ops
// signature: tensor.insert_slice-fold_tensor_subset_ops-caac
// also: tensor.insert_slice-fold_tensor_subset_ops-1981
// pattern: InsertSliceOfInsertSliceFolder
// op: tensor.insert_slice
// fault: Merging two insertions makes a constant offset static, even a negative one, so undefined IR becomes invalid.
// cause: InsertSliceOfInsertSliceFolder
// releases: 16? 19 21 22
// confirmed: mlir-opt fails to verify
// input: degenerate
// report: no report found
// source: campaign
func.func @f(%arg0: tensor<i8>, %arg1: tensor<?xi8>) -> tensor<?xi8> {
  %inserted_slice = tensor.insert_slice %arg0 into %arg0[] [] [] : tensor<i8> into tensor<i8>
  %c-1 = arith.constant -1 : index
  %inserted_slice_0 = tensor.insert_slice %inserted_slice into %arg1[%c-1] [1] [1] : tensor<i8> into tensor<?xi8>
  return %inserted_slice_0 : tensor<?xi8>
}
