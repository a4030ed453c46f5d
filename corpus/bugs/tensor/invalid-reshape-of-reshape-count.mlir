// kind: invalid
// rule: tensor.reshape::fold
// signature: tensor.reshape-fold-3384
// fault: Two reshapes are merged even if their static ends have different numbers of elements, so undefined IR becomes invalid.
// cause: ReshapeOp::fold
// releases: 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: degenerate
// report: no report found
// source: campaign
func.func @twice(%t: tensor<4xi32>, %a: tensor<1xindex>, %b: tensor<2xindex>) -> tensor<2x3xi32> {
  %once = tensor.reshape %t(%a) : (tensor<4xi32>, tensor<1xindex>) -> tensor<?xi32>
  %r = tensor.reshape %once(%b) : (tensor<?xi32>, tensor<2xindex>) -> tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}
