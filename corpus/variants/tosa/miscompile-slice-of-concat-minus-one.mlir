func.func @f(%arg0: tensor<4x1xi8>, %arg1: tensor<2x1xi8>) -> tensor<3x1xi8> {
  %0 = tosa.const_shape  {values = dense<-1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.const_shape  {values = dense<[3, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.concat %arg1, %arg0 {axis = 0 : i32} : (tensor<2x1xi8>, tensor<4x1xi8>) -> tensor<6x1xi8>
  %3 = tosa.slice %2, %1, %0 : (tensor<6x1xi8>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<3x1xi8>
  return %3 : tensor<3x1xi8>
}
// -----
func.func @f(%arg0: tensor<3x1x1x1xi8>) -> tensor<2x1x1x1xi8> {
  %0 = tosa.const_shape  {values = dense<-1> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape  {values = dense<[1, 0, 0, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.concat %arg0, %arg0 {axis = 3 : i32} : (tensor<3x1x1x1xi8>, tensor<3x1x1x1xi8>) -> tensor<3x1x1x2xi8>
  %3 = tosa.slice %2, %1, %0 : (tensor<3x1x1x2xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<2x1x1x1xi8>
  return %3 : tensor<2x1x1x1xi8>
}
// -----
func.func @f(%arg0: tensor<1x1x1x2xi8>, %arg1: tensor<1x1x3x2xi8>) -> tensor<1x1x4x1xi8> {
  %0 = tosa.const_shape  {values = dense<[1, 1, -1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape  {values = dense<0> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.concat %arg0, %arg1 {axis = 2 : i32} : (tensor<1x1x1x2xi8>, tensor<1x1x3x2xi8>) -> tensor<1x1x4x2xi8>
  %3 = tosa.slice %2, %1, %0 : (tensor<1x1x4x2xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x1x4x1xi8>
  return %3 : tensor<1x1x4x1xi8>
}
