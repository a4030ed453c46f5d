func.func @f() -> vector<2x2xf64> {
  %cst = arith.constant dense<0.000000e+00> : vector<2x2xf64>
  %cst_0 = arith.constant dense_resource<r45481x16_1_1_9_1_2> : vector<2xf64>
  %0 = vector.insert %cst_0, %cst [0] : vector<2xf64> into vector<2x2xf64>
  return %0 : vector<2x2xf64>
}
{-#
  dialect_resources: {
    builtin: {
      r45481x16_1_1_9_1_2: "0x10000000F31A10317F47BC9A3D66E0A6CD958B64"
    }
  }
#-}
