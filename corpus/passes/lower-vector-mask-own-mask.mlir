// kind: miscompile
// pipeline: func.func(lower-vector-mask)
// rule: lower-vector-mask
// signature: vector.mask-lower_vector_mask-468c
// also: vector.mask-lower_vector_mask-7c2c vector.mask-lower_vector_mask-1bc0 vector.mask-lower_vector_mask-ff0b
// pattern: MaskedTransferWriteOpPattern
// op: vector.mask
// fault: The mask of a vector.mask replaces the one that the masked op has itself, so a lane that only the inner mask turns off is written. Reads and gathers share this.
// cause: MaskedTransferWriteOpPattern and its siblings
// releases: 16 19 21 22
// confirmed: documentation of vector.transfer_write; mlir-opt leaves the inner mask unused
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/225244
// source: campaign
func.func @f(%m: memref<2xi32>, %v: vector<2xi32>, %outer: vector<2xi1>, %inner: vector<2xi1>) {
  %c0 = arith.constant 0 : index
  vector.mask %outer { vector.transfer_write %v, %m[%c0], %inner {in_bounds = [true]} : vector<2xi32>, memref<2xi32> } : vector<2xi1>
  return
}
