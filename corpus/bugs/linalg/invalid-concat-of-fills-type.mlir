// kind: invalid
// rule: FoldConcatsOfFill
// signature: tensor.concat-FoldConcatsOfFill-8f72
// also: tensor.concat-FoldConcatsOfFill-57e8 tensor.concat-FoldConcatsOfFill-87e9 arith.muli-printer-278a arith.addi-printer-fd54
// fault: A concat of fills is replaced by a fill of the inferred type, with no cast back to the declared shape or encoding.
// cause: FoldConcatsOfFill
// releases: 16? 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @join(%v: i32, %a: tensor<2xi32>, %b: tensor<3xi32>) -> tensor<?xi32> {
  %left = linalg.fill ins(%v : i32) outs(%a : tensor<2xi32>) -> tensor<2xi32>
  %right = linalg.fill ins(%v : i32) outs(%b : tensor<3xi32>) -> tensor<3xi32>
  %r = tensor.concat dim(0) %left, %right : (tensor<2xi32>, tensor<3xi32>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}
