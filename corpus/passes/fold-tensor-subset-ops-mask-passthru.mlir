// kind: miscompile
// pipeline: fold-tensor-subset-ops
// rule: fold-tensor-subset-ops
// signature: vector.transfer_read-fold_tensor_subset_ops-c2ea
// pattern: TransferReadOfExtractSliceOpFolder
// op: vector.transfer_read
// fault: A masked read from a slice is rebuilt without the passthru of its mask, so the lanes that are off lose their values.
// cause: TransferReadOfExtractSliceOpFolder
// releases: 16? 19 21 22
// confirmed: documentation of vector.mask; mlir-opt leaves the passthru unused
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%t: tensor<4xi32>, %m: vector<2xi1>, %p: vector<2xi32>, %pad: i32) -> vector<2xi32> {
  %c0 = arith.constant 0 : index
  %s = tensor.extract_slice %t[1] [2] [1] : tensor<4xi32> to tensor<2xi32>
  %r = vector.mask %m, %p { vector.transfer_read %s[%c0], %pad {in_bounds = [true]} : tensor<2xi32>, vector<2xi32> } : vector<2xi1> -> vector<2xi32>
  return %r : vector<2xi32>
}
