// kind: invalid
// rule: tosa.mul::fold
// signature: tosa.mul-fold-f1df
// fault: The product of two splats becomes a constant of a dynamic type.
// cause: mulBinaryFolder
// releases: 16? 19? 21 22
// confirmed: mlir-opt -canonicalize prints IR that does not parse
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/212073
// source: campaign
func.func @multiply_splats() -> tensor<?xi32> {
  %a = "tosa.const"() <{values = dense<3> : tensor<2xi32>}> : () -> tensor<2xi32>
  %s = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %a, %a, %s : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}
