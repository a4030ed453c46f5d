func.func @f() -> tensor<1x1x1xi1> {
  %0 = "tosa.const"() <{values = dense<[[[true]], [[false]]]> : tensor<2x1x1xi1>}> : () -> tensor<2x1x1xi1>
  %1 = tosa.const_shape  {values = dense<[0, 0, -1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %2 = tosa.slice %0, %1, %1 : (tensor<2x1x1xi1>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x1x1xi1>
  return %2 : tensor<1x1x1xi1>
}
// -----
func.func @f() -> tensor<1xi32> {
  %0 = tosa.const_shape  {values = dense<0> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = "tosa.const"() <{values = dense_resource<r26112x12_1_1_8> : tensor<3xi32>}> : () -> tensor<3xi32>
  %2 = tosa.slice %1, %0, %0 : (tensor<3xi32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<1xi32>
  return %2 : tensor<1xi32>
}
{-#
  dialect_resources: {
    builtin: {
      r26112x12_1_1_8: "0x10000000FFF6500373A0E4AD7249F47C"
    }
  }
#-}
