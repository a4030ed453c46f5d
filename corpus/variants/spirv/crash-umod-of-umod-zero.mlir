func.func @f(%arg0: i8) -> i8 {
  %c0_i8 = arith.constant 0 : i8
  %0 = spirv.UMod %arg0, %c0_i8 : i8
  %1 = spirv.UMod %0, %c0_i8 : i8
  return %1 : i8
}
// -----
func.func @f(%arg0: i8) -> i8 {
  %cst0_i8 = spirv.Constant 0 : i8
  %0 = spirv.UMod %arg0, %cst0_i8 : i8
  %1 = spirv.UMod %0, %cst0_i8 : i8
  return %1 : i8
}
// -----
func.func @f(%arg0: vector<2xi8>) -> vector<2xi8> {
  %cst = arith.constant dense<0> : vector<2xi8>
  %0 = spirv.UMod %arg0, %cst : vector<2xi8>
  %1 = spirv.UMod %0, %cst : vector<2xi8>
  return %1 : vector<2xi8>
}
