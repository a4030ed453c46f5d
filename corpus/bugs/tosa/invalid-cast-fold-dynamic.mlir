// kind: invalid
// rule: tosa.cast::fold
// signature: tosa.cast-fold-f073
// fault: A cast of a splat becomes a constant of a dynamic type.
// cause: tosa::CastOp::fold
// releases: 16? 19? 21 22
// confirmed: mlir-opt -canonicalize prints IR that does not parse
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/188188
// source: campaign
func.func @cast_splat() -> tensor<?xf32> {
  %a = "tosa.const"() <{values = dense<3> : tensor<2xi32>}> : () -> tensor<2xi32>
  %r = tosa.cast %a : (tensor<2xi32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}
