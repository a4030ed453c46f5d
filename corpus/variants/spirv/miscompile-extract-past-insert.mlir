func.func @f(%arg0: vector<2xi64>, %arg1: i64) -> vector<2xi64> {
  %0 = spirv.CompositeConstruct %arg0 : (vector<2xi64>) -> !spirv.array<1 x vector<2xi64>>
  %1 = spirv.CompositeInsert %arg1, %0[0 : i32, 0 : i32] : i64 into !spirv.array<1 x vector<2xi64>>
  %2 = spirv.CompositeExtract %1[0 : i32] : !spirv.array<1 x vector<2xi64>>
  return %2 : vector<2xi64>
}
// -----
func.func @f(%arg0: f32, %arg1: vector<3xf32>, %arg2: !spirv.array<2 x vector<3xf32>>) -> f32 {
  %0 = spirv.CompositeInsert %arg0, %arg2[1 : i32, 0 : i32] : f32 into !spirv.array<2 x vector<3xf32>>
  %1 = spirv.CompositeInsert %arg1, %0[1 : i32] : vector<3xf32> into !spirv.array<2 x vector<3xf32>>
  %2 = spirv.CompositeExtract %1[1 : i32, 0 : i32] : !spirv.array<2 x vector<3xf32>>
  return %2 : f32
}
// -----
func.func @f(%arg0: i32, %arg1: vector<2xi32>, %arg2: !spirv.array<3 x vector<2xi32>>) -> vector<2xi32> {
  %0 = spirv.CompositeInsert %arg1, %arg2[2 : i32] : vector<2xi32> into !spirv.array<3 x vector<2xi32>>
  %1 = spirv.CompositeInsert %arg0, %0[2 : i32, 0 : i32] : i32 into !spirv.array<3 x vector<2xi32>>
  %2 = spirv.CompositeExtract %1[2 : i32] : !spirv.array<3 x vector<2xi32>>
  return %2 : vector<2xi32>
}
