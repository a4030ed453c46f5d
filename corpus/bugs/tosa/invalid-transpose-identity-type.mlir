// kind: invalid
// rule: tosa.transpose::fold
// signature: tosa.transpose-fold-8edb
// fault: A transpose by the identity is replaced by its input, although the types differ.
// cause: tosa::TransposeOp::fold
// releases: 16? 19? 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/188188
// source: campaign
func.func @identity(%x: tensor<?xi32>) -> tensor<2xi32> {
  %r = tosa.transpose %x {perms = array<i32: 0>} : (tensor<?xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}
