func.func @f() -> tensor<1x?xi8> {
  %0 = ub.poison : tensor<1x?xi8>
  %1 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.slice %0, %1, %1 : (tensor<1x?xi8>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x?xi8>
  return %2 : tensor<1x?xi8>
}
// -----
func.func @f() -> tensor<1x1x1xi1> {
  %0 = tosa.const_shape  {values = dense<0> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = ub.poison : tensor<1x1x2xi1>
  %2 = tosa.slice %1, %0, %0 : (tensor<1x1x2xi1>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x1x1xi1>
  return %2 : tensor<1x1x1xi1>
}
// -----
func.func @f() -> tensor<1x1x1x1xi1> {
  %cst = arith.constant dense_resource<r23828x0_1_1_5_2_1_1_8> : tensor<1x3x1x3xi1>
  %0 = tosa.const_shape  {values = dense<0> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.slice %cst, %0, %0 : (tensor<1x3x1x3xi1>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x1x1x1xi1>
  return %1 : tensor<1x1x1x1xi1>
}
