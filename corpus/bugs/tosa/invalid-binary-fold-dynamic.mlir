// kind: invalid
// rule: tosa.add::fold
// signature: tosa.add-fold-6de6
// also: tosa.sub-fold-6d96 tosa.greater-fold-d2f9 tosa.greater-fold-b23f tosa.equal-fold-8ec6 tosa.equal-fold-b14c tosa.greater_equal-fold-01c1 tosa.greater_equal-fold-6a51
// fault: Two splats are folded to a constant of the result's type, also where that is dynamic.
// cause: binaryFolder
// releases: 16? 19? 21 22
// confirmed: mlir-opt -canonicalize prints IR that does not parse
// input: ordinary
// report: no report found
// source: campaign
func.func @add_splats() -> tensor<?xi32> {
  %a = "tosa.const"() <{values = dense<3> : tensor<2xi32>}> : () -> tensor<2xi32>
  %r = tosa.add %a, %a : (tensor<2xi32>, tensor<2xi32>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}
