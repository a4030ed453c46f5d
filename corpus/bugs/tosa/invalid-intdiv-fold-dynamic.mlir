// kind: invalid
// rule: tosa.intdiv::fold
// signature: tosa.intdiv-fold-3ea8
// also: tosa.intdiv-fold-4fab
// fault: The folder ignores that the result's type may be dynamic where its operands' is not.
// cause: tosa::IntDivOp::fold
// releases: 16? 19? 21 22
// confirmed: mlir-opt -canonicalize prints IR that does not parse
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/212073
// source: campaign
func.func @divide_splats() -> tensor<?xi32> {
  %a = "tosa.const"() <{values = dense<3> : tensor<2xi32>}> : () -> tensor<2xi32>
  %b = "tosa.const"() <{values = dense<2> : tensor<2xi32>}> : () -> tensor<2xi32>
  %r = tosa.intdiv %a, %b : (tensor<2xi32>, tensor<2xi32>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}
