// kind: invalid
// rule: tosa.reverse::fold
// signature: tosa.reverse-fold-33d5
// fault: The reversal of a splat becomes that splat, although the result has another type.
// cause: tosa::ReverseOp::fold
// releases: 16? 19? 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// report: no report found
// source: campaign
func.func @reverse_splat() -> tensor<?xi32> {
  %a = "tosa.const"() <{values = dense<3> : tensor<2xi32>}> : () -> tensor<2xi32>
  %r = tosa.reverse %a {axis = 0 : i32} : (tensor<2xi32>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}
