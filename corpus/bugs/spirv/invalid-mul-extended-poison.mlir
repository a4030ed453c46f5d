// kind: invalid
// rule: MulExtendedFold
// signature: spirv-MulExtendedFold-07fe
// fault: The product of poison and a constant is put into a `spirv.Constant`, which cannot hold poison.
// cause: MulExtendedFold
// releases: 16? 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: degenerate
// report: no report found
// source: campaign
func.func @with_poison() -> !spirv.struct<(i32, i32)> {
  %p = ub.poison : i32
  %c = spirv.Constant 3 : i32
  %r = spirv.UMulExtended %p, %c : !spirv.struct<(i32, i32)>
  return %r : !spirv.struct<(i32, i32)>
}
