// kind: miscompile
// rule: ClampIsNoOp
// signature: tosa.clamp-ClampIsNoOp-6ce7
// fault: An upper bound of minus infinity passes for plus infinity.
// cause: ClampIsNoOp
// releases: 16? 19? 21? 22
// confirmed: documentation, in the TOSA specification
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%x: tensor<1xf32>) -> tensor<1xf32> {
  %r = tosa.clamp %x {min_val = 0xFF800000 : f32, max_val = 0xFF800000 : f32, nan_mode = PROPAGATE} : (tensor<1xf32>) -> tensor<1xf32>
  return %r : tensor<1xf32>
}
