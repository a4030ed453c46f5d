// kind: invalid
// rule: tosa.reverse::fold
// signature: tosa.reverse-fold-5982
// also: tosa.reverse-fold-33d5
// fault: A reversal of a splat, or along an axis of size one, is replaced by its input, although the types differ.
// cause: tosa::ReverseOp::fold
// releases: 16? 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @reverse_one(%x: tensor<1xi32>) -> tensor<?xi32> {
  %r = tosa.reverse %x {axis = 0 : i32} : (tensor<1xi32>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}
