// kind: miscompile
// rule: vector.transfer_write::fold
// signature: vector.transfer_write-fold-3dd7
// also: vector.transfer_write-fold-1314 vector.transfer_write-fold-ee01 vector.transfer_write-fold-1c22
// fault: A read and a write of a whole tensor are replaced by the source tensor although one is masked, by an operand or by a vector.mask.
// cause: foldReadInitWrite
// releases: 16 19 21 22
// confirmed: mlir-runner prints [0, 0, 0, 1] before and [0, 0, 0, 0] after, for src = [0, 0, 0, 0], dst = [0, 0, 0, 1] and no lane on
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/192966
// source: campaign
func.func @masked_copy(%src: tensor<4xi32>, %dst: tensor<4xi32>, %keep: vector<4xi1>) -> tensor<4xi32> {
  %zero = arith.constant 0 : index
  %pad = arith.constant 0 : i32
  %v = vector.transfer_read %src[%zero], %pad {in_bounds = [true]} : tensor<4xi32>, vector<4xi32>
  %r = vector.transfer_write %v, %dst[%zero], %keep {in_bounds = [true]} : vector<4xi32>, tensor<4xi32>
  return %r : tensor<4xi32>
}
