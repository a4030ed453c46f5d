func.func @f() -> tensor<6xi8> {
  %0 = tosa.const_shape  {values = dense<-1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = "tosa.const"() <{values = dense<[[0, 0], [0, 0], [0, 1]]> : tensor<3x2xi8>}> : () -> tensor<3x2xi8>
  %2 = tosa.reshape %1, %0 : (tensor<3x2xi8>, !tosa.shape<1>) -> tensor<6xi8>
  return %2 : tensor<6xi8>
}
// -----
func.func @f() -> tensor<3x1x1x3xi8> {
  %0 = "tosa.const"() <{values = dense<[[0, 0, 0], [0, 0, 0], [0, 1, 0]]> : tensor<3x3xi8>}> : () -> tensor<3x3xi8>
  %1 = tosa.const_shape  {values = dense<[3, -1, 1, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.reshape %0, %1 : (tensor<3x3xi8>, !tosa.shape<4>) -> tensor<3x1x1x3xi8>
  return %2 : tensor<3x1x1x3xi8>
}
