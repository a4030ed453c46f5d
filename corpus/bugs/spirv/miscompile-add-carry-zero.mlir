// kind: miscompile
// rule: IAddCarryFold
// signature: spirv.IAddCarry-IAddCarryFold-9c30
// former: spirv.IAddCarry-IAddCarryFold-b925
// fault: Adding zero gives the sum and the carry in the wrong order; for x = 1 the result is (1, 0) and becomes (0, 1).
// cause: IAddCarryFold
// releases: 19 21 22
// confirmed: documentation
// input: ordinary
// report: no report found
// source: campaign
func.func @add_zero(%x: i32) -> !spirv.struct<(i32, i32)> {
  %zero = spirv.Constant 0 : i32
  %r = spirv.IAddCarry %x, %zero : !spirv.struct<(i32, i32)>
  return %r : !spirv.struct<(i32, i32)>
}
