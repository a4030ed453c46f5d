// kind: invalid
// rule: tosa.select::fold
// signature: tosa.select-fold-0cc6
// fault: A `select` is replaced by one of its operands, although the types differ.
// cause: tosa::SelectOp::fold
// releases: 16? 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @select_same(%c: tensor<2xi1>, %x: tensor<2xi32>) -> tensor<?xi32> {
  %r = tosa.select %c, %x, %x : (tensor<2xi1>, tensor<2xi32>, tensor<2xi32>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}
