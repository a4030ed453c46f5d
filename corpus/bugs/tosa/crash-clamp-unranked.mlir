// kind: crash
// rule: ClampIsNoOp
// signature: tosa.clamp-ClampIsNoOp-b4c3
// fault: The input of a clamp is taken to be ranked.
// cause: ClampIsNoOp
// releases: 16? 19? 21 22
// confirmed: mlir-opt -canonicalize crashes
// input: ordinary
// report: no report found
// source: campaign
func.func @clamp_unranked(%x: tensor<*xi8>) -> tensor<*xi8> {
  %r = tosa.clamp %x {min_val = 0 : i8, max_val = 5 : i8} : (tensor<*xi8>) -> tensor<*xi8>
  return %r : tensor<*xi8>
}
