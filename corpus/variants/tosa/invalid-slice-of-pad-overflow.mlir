func.func @f(%arg0: tensor<3x1x2xi8>, %arg1: tensor<1xi8>) -> tensor<1x1x1xi8> {
  %0 = tosa.const_shape  {values = dense<9223372036854775807> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.const_shape  {values = dense<[2, 0, 1, 1, 1, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %2 = tosa.pad %arg0, %1, %arg1 : (tensor<3x1x2xi8>, !tosa.shape<6>, tensor<1xi8>) -> tensor<5x3x5xi8>
  %3 = tosa.const_shape  {values = dense<3> : tensor<3xindex>} : () -> !tosa.shape<3>
  %4 = tosa.slice %2, %0, %3 : (tensor<5x3x5xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x1x1xi8>
  return %4 : tensor<1x1x1xi8>
}
