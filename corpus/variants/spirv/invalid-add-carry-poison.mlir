func.func @f() -> !spirv.struct<(si32, si32)> {
  %cst1_si32 = spirv.Constant 1 : si32
  %0 = ub.poison : si32
  %1 = spirv.IAddCarry %0, %cst1_si32 : !spirv.struct<(si32, si32)>
  return %1 : !spirv.struct<(si32, si32)>
}
// -----
func.func @f() -> !spirv.struct<(vector<3xi8>, vector<3xi8>)> {
  %0 = ub.poison : vector<3xi8>
  %1 = spirv.IAddCarry %0, %0 : !spirv.struct<(vector<3xi8>, vector<3xi8>)>
  return %1 : !spirv.struct<(vector<3xi8>, vector<3xi8>)>
}
// -----
func.func @f() -> vector<2xi32> {
  %0 = ub.poison : vector<2xi32>
  %1 = spirv.IAddCarry %0, %0 : !spirv.struct<(vector<2xi32>, vector<2xi32>)>
  %2 = spirv.CompositeExtract %1[0 : i32] : !spirv.struct<(vector<2xi32>, vector<2xi32>)>
  return %2 : vector<2xi32>
}
