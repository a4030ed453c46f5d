// kind: invalid
// rule: linalg.transpose::fold
// signature: linalg.transpose-fold-d07f
// former: linalg.transpose-fold-d1a3
// fault: An identity transpose folds to its input even if that has another encoding than the result.
// cause: TransposeOp::fold
// releases: 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @repack(%t: tensor<3xi8, "packed">, %out: tensor<3xi8>) -> tensor<3xi8> {
  %r = linalg.transpose ins(%t : tensor<3xi8, "packed">) outs(%out : tensor<3xi8>) permutation = [0]
  return %r : tensor<3xi8>
}
