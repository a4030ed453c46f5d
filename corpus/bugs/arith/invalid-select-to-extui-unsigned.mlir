// kind: invalid
// rule: SelectToExtUI
// signature: arith.select-SelectToExtUI-0193
// fault: A choice between 1 and 0 becomes an `arith.extui`, also where their type has a sign, which that op does not allow.
// cause: SelectToExtUI
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%c: i1) -> ui32 {
  %zero = spirv.Constant 0 : ui32
  %one = spirv.Constant 1 : ui32
  %r = arith.select %c, %one, %zero : ui32
  return %r : ui32
}
