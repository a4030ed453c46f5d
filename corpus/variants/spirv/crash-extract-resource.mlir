func.func @f() -> i1 {
  %cst = arith.constant dense_resource<r68x0_1_1_7> : vector<2xi1>
  %0 = spirv.CompositeExtract %cst[0 : i32] : vector<2xi1>
  return %0 : i1
}
// -----
func.func @f() -> i16 {
  %cst = arith.constant dense_resource<r52118x4_1_2> : vector<2xi16>
  %0 = spirv.CompositeExtract %cst[0 : i32] : vector<2xi16>
  return %0 : i16
}
{-#
  dialect_resources: {
    builtin: {
      r52118x4_1_2: "0x100000001B43761D"
    }
  }
#-}
// -----
func.func @f() -> i32 {
  %cst = arith.constant dense_resource<r22287x12_1_2> : vector<3xi32>
  %0 = spirv.CompositeExtract %cst[0 : i32] : vector<3xi32>
  return %0 : i32
}
{-#
  dialect_resources: {
    builtin: {
      r22287x12_1_2: "0x10000000BA30E8D3A30BD63E446139A2"
    }
  }
#-}
