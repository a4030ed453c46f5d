func.func @f(%arg0: i32) -> !spirv.struct<(i32, i32)> {
  %c0_i32 = arith.constant 0 : i32
  %0 = spirv.IAddCarry %arg0, %c0_i32 : !spirv.struct<(i32, i32)>
  return %0 : !spirv.struct<(i32, i32)>
}
// -----
func.func @f(%arg0: i32) -> !spirv.struct<(i32, i32)> {
  %cst0_i32 = spirv.Constant 0 : i32
  %0 = spirv.IAddCarry %arg0, %cst0_i32 : !spirv.struct<(i32, i32)>
  return %0 : !spirv.struct<(i32, i32)>
}
// -----
func.func @f(%arg0: ui8) -> !spirv.struct<(ui8, ui8)> {
  %cst0_ui8 = spirv.Constant 0 : ui8
  %0 = spirv.IAddCarry %arg0, %cst0_ui8 : !spirv.struct<(ui8, ui8)>
  return %0 : !spirv.struct<(ui8, ui8)>
}
