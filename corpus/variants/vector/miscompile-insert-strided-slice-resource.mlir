func.func @f() -> vector<3xi16> {
  %cst = arith.constant dense<0> : vector<1xi16>
  %cst_0 = arith.constant dense_resource<r30555x6_1_9_1_10> : vector<3xi16>
  %0 = vector.insert_strided_slice %cst, %cst_0 {offsets = [0], strides = [1]} : vector<1xi16> into vector<3xi16>
  return %0 : vector<3xi16>
}
{-#
  dialect_resources: {
    builtin: {
      r30555x6_1_9_1_10: "0x10000000FC2AB93F0387"
    }
  }
#-}
