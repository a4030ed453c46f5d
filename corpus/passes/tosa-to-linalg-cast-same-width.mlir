// kind: invalid
// pipeline: func.func(tosa-to-linalg)
// rule: tosa-to-linalg
// signature: tosa.cast-tosa_to_linalg-d673
// pattern: PointwiseConverter
// op: tosa.cast
// fault: A cast between two floats of one width becomes an arith.truncf, which does not verify.
// cause: createLinalgBodyCalculationForElementwiseOp, for tosa.cast
// releases: 16? 19 21 22
// confirmed: mlir-opt fails to verify its output
// input: ordinary
// report: no report found
// source: reading
func.func @f(%x: tensor<1xf16>) -> tensor<1xbf16> {
  %r = tosa.cast %x : (tensor<1xf16>) -> tensor<1xbf16>
  return %r : tensor<1xbf16>
}
