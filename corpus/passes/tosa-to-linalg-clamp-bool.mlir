// kind: miscompile
// pipeline: func.func(tosa-to-linalg)
// rule: tosa-to-linalg
// signature: tosa.clamp-tosa_to_linalg-e7bd
// pattern: PointwiseConverter
// op: tosa.clamp
// fault: Booleans are compared as signed, although the verifier orders the bounds as unsigned; false becomes true.
// cause: createLinalgBodyCalculationForElementwiseOp, for tosa.clamp
// releases: 16? 19? 21? 22
// confirmed: mlir-runner gives true for the lowered program
// input: ordinary
// report: no report found
// source: reading
func.func @f(%x: tensor<1xi1>) -> tensor<1xi1> {
  %r = tosa.clamp %x {min_val = false, max_val = true} : (tensor<1xi1>) -> tensor<1xi1>
  return %r : tensor<1xi1>
}
