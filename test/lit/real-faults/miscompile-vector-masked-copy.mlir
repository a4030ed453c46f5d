// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s
// CHECK: (definite) in vector.transfer_write::fold on

// kind: miscompile
// reproduces: 16 19 22
// fault: A whole-tensor read followed by a masked write is replaced by the source tensor, ignoring the mask.
// cause: foldReadInitWrite
// witness: src=[1,2,3,4], dst=[9,9,9,9], keep=[1,0,0,1] -> [1,9,9,4] (rewritten gives [1,2,3,4])
// upstream: https://github.com/llvm/llvm-project/pull/192966
func.func @masked_copy(%src: tensor<4xi32>, %dst: tensor<4xi32>, %keep: vector<4xi1>) -> tensor<4xi32> {
  %zero = arith.constant 0 : index
  %pad = arith.constant 0 : i32
  %v = vector.transfer_read %src[%zero], %pad {in_bounds = [true]} : tensor<4xi32>, vector<4xi32>
  %r = vector.transfer_write %v, %dst[%zero], %keep {in_bounds = [true]} : vector<4xi32>, tensor<4xi32>
  return %r : tensor<4xi32>
}
