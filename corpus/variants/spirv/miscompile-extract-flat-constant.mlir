func.func @f() -> i8 {
  %cst = spirv.Constant dense<[0, 0, 0, 0, 1, 0]> : tensor<6xi8> : !spirv.array<2 x !spirv.array<3 x i8>>
  %0 = spirv.CompositeExtract %cst[1 : i32, 1 : i32] : !spirv.array<2 x !spirv.array<3 x i8>>
  return %0 : i8
}
// -----
func.func @f() -> !spirv.array<2 x f32> {
  %cst = spirv.Constant dense<0.000000e+00> : tensor<4xf32> : !spirv.array<2 x !spirv.array<2 x f32>>
  %0 = spirv.CompositeExtract %cst[0 : i32] : !spirv.array<2 x !spirv.array<2 x f32>>
  return %0 : !spirv.array<2 x f32>
}
// -----
func.func @f() -> !spirv.array<2 x f16> {
  %cst = spirv.Constant [dense<0.000000e+00> : tensor<2x2xf16>, dense<0.000000e+00> : tensor<4xf16>] : !spirv.array<2 x !spirv.array<2 x !spirv.array<2 x f16>>>
  %0 = spirv.CompositeExtract %cst[0 : i32, 0 : i32] : !spirv.array<2 x !spirv.array<2 x !spirv.array<2 x f16>>>
  return %0 : !spirv.array<2 x f16>
}
