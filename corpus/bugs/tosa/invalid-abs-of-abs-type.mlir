// kind: invalid
// rule: tosa.abs::fold
// signature: tosa.abs-fold-51ed
// fault: The outer of two `abs` is replaced by the inner one, although their types differ.
// cause: tosa::AbsOp::fold
// releases: 16? 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @abs_twice(%x: tensor<?xi32>) -> tensor<2xi32> {
  %a = tosa.abs %x : (tensor<?xi32>) -> tensor<?xi32>
  %r = tosa.abs %a : (tensor<?xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}
