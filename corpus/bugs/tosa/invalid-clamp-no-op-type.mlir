// kind: invalid
// rule: ClampIsNoOp
// signature: tosa.clamp-ClampIsNoOp-96f8
// also: tosa.clamp-ClampIsNoOp-b0c6
// fault: A clamp to the whole range is replaced by its input, although the types differ.
// cause: ClampIsNoOp
// releases: 16? 19? 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @clamp_nothing(%x: tensor<?xi8>) -> tensor<2xi8> {
  %r = tosa.clamp %x {min_val = -128 : i8, max_val = 127 : i8} : (tensor<?xi8>) -> tensor<2xi8>
  return %r : tensor<2xi8>
}
