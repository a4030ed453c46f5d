func.func @f(%arg0: tensor<1xi8, "packed">) -> tensor<1xi32, "packed"> {
  %cst = arith.constant dense_resource<r37202x1_1_1_3_2_10_2> : tensor<1xi8, "packed">
  %0 = tosa.mul %arg0, %arg0, %cst : (tensor<1xi8, "packed">, tensor<1xi8, "packed">, tensor<1xi8, "packed">) -> tensor<1xi32, "packed">
  return %0 : tensor<1xi32, "packed">
}
{-#
  dialect_resources: {
    builtin: {
      r37202x1_1_1_3_2_10_2: "0x1000000049"
    }
  }
#-}
// -----
func.func @f(%arg0: tensor<1xi8>) -> tensor<1xi32> {
  %0 = "tosa.const"() <{values = dense_resource<r19397x1_1_1_1_3_5_4> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.mul %arg0, %arg0, %0 : (tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1xi32>
  return %1 : tensor<1xi32>
}
{-#
  dialect_resources: {
    builtin: {
      r19397x1_1_1_1_3_5_4: "0x1000000075"
    }
  }
#-}
