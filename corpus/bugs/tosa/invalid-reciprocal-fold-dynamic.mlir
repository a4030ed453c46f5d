// kind: invalid
// rule: tosa.reciprocal::fold
// signature: tosa.reciprocal-fold-6741
// fault: The reciprocal of a splat becomes a constant of a dynamic type.
// cause: tosa::ReciprocalOp::fold
// releases: 16? 19? 21 22
// confirmed: mlir-opt -canonicalize prints IR that does not parse
// input: ordinary
// report: no report found
// source: campaign
func.func @invert_splat() -> tensor<?xf32> {
  %a = "tosa.const"() <{values = dense<2.0> : tensor<2xf32>}> : () -> tensor<2xf32>
  %r = tosa.reciprocal %a : (tensor<2xf32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}
