func.func @f(%arg0: tensor<3x2xi8>, %arg1: tensor<1xi8>) -> tensor<5x?xi8> {
  %0 = tosa.const_shape  {values = dense<-1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape  {values = dense<[0, 2, 0, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %3 = tosa.pad %arg0, %2, %arg1 : (tensor<3x2xi8>, !tosa.shape<4>, tensor<1xi8>) -> tensor<5x3xi8>
  %4 = tosa.slice %3, %1, %0 : (tensor<5x3xi8>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<5x?xi8>
  return %4 : tensor<5x?xi8>
}
// -----
func.func @f(%arg0: tensor<1xi8>, %arg1: tensor<6x4xi8>) -> tensor<?x?xi8> {
  %0 = tosa.const_shape  {values = dense<[1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape  {values = dense<[0, 1, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %3 = tosa.pad %arg1, %2, %arg0 : (tensor<6x4xi8>, !tosa.shape<4>, tensor<1xi8>) -> tensor<7x6xi8>
  %4 = tosa.slice %3, %1, %0 : (tensor<7x6xi8>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<?x?xi8>
  return %4 : tensor<?x?xi8>
}
// -----
func.func @f(%arg0: tensor<2x1x2xi8>, %arg1: tensor<1xi8>) -> tensor<5x4x2xi8> {
  %0 = tosa.const_shape  {values = dense<-1> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.const_shape  {values = dense<[0, 0, 3]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %2 = tosa.const_shape  {values = dense<[2, 1, 2, 1, 1, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %3 = tosa.pad %arg0, %2, %arg1 : (tensor<2x1x2xi8>, !tosa.shape<6>, tensor<1xi8>) -> tensor<5x4x5xi8>
  %4 = tosa.slice %3, %1, %0 : (tensor<5x4x5xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<5x4x2xi8>
  return %4 : tensor<5x4x2xi8>
}
