func.func @f() -> !spirv.struct<(i64, i64)> {
  %0 = ub.poison : i64
  %1 = spirv.SMulExtended %0, %0 : !spirv.struct<(i64, i64)>
  return %1 : !spirv.struct<(i64, i64)>
}
// -----
func.func @f() -> !spirv.struct<(i64, i64)> {
  %c0_i64 = arith.constant 0 : i64
  %0 = ub.poison : i64
  %1 = spirv.SMulExtended %c0_i64, %0 : !spirv.struct<(i64, i64)>
  return %1 : !spirv.struct<(i64, i64)>
}
// -----
func.func @f() -> !spirv.struct<(vector<2xi8>, vector<2xi8>)> {
  %0 = ub.poison : vector<2xi8>
  %1 = spirv.SMulExtended %0, %0 : !spirv.struct<(vector<2xi8>, vector<2xi8>)>
  return %1 : !spirv.struct<(vector<2xi8>, vector<2xi8>)>
}
