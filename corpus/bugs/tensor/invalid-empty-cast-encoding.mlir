// kind: invalid
// rule: FoldEmptyTensorWithCastOp
// signature: tensor.cast-FoldEmptyTensorWithCastOp-a964
// also: tensor.cast-FoldEmptyTensorWithCastOp-fb68
// fault: A cast of an empty tensor is replaced by an empty tensor without the encoding, so its users no longer type-check.
// cause: FoldEmptyTensorWithCastOp
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/187963
// source: campaign
func.func @scratch(%n: index) -> tensor<6x?xi8, "packed"> {
  %e = tensor.empty(%n, %n) : tensor<?x?xi8, "packed">
  %r = tensor.cast %e : tensor<?x?xi8, "packed"> to tensor<6x?xi8, "packed">
  return %r : tensor<6x?xi8, "packed">
}
