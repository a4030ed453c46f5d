// kind: crash
// rule: tosa.cast::fold
// signature: tosa.cast-fold-2144
// also: tosa.cast-fold-cdaa
// fault: A `dense_resource` of one element passes for a splat, whose value cannot be read.
// cause: tosa::CastOp::fold
// releases: 16? 19 21 22
// confirmed: mlir-opt -canonicalize crashes
// input: ordinary
// report: no report found
// source: campaign
func.func @cast_resource() -> tensor<1xi32> {
  %a = arith.constant dense_resource<data> : tensor<1xf32>
  %r = tosa.cast %a : (tensor<1xf32>) -> tensor<1xi32>
  return %r : tensor<1xi32>
}
