// kind: miscompile
// rule: ClampIsNoOp
// signature: tosa.clamp-ClampIsNoOp-160a
// fault: The ends of the range of an integer of over 64 bits are cut to 64 bits.
// cause: ClampIsNoOp
// releases: 16? 19? 21? 22
// confirmed: mlir-opt -canonicalize gives the argument
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%x: tensor<1xi65>) -> tensor<1xi65> {
  %r = tosa.clamp %x {min_val = 0 : i65, max_val = 0 : i65} : (tensor<1xi65>) -> tensor<1xi65>
  return %r : tensor<1xi65>
}
