func.func @f(%arg0: tensor<1xi8>) -> tensor<*xi8> {
  %0 = tosa.const_shape  {values = dense<-1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.slice %arg0, %0, %0 : (tensor<1xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<*xi8>
  return %1 : tensor<*xi8>
}
// -----
func.func @f(%arg0: tensor<*xi8>) -> tensor<*xi8> {
  %0 = tosa.const_shape  {values = dense<-1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.slice %arg0, %0, %0 : (tensor<*xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<*xi8>
  return %1 : tensor<*xi8>
}
// -----
func.func @f(%arg0: tensor<1x1x?xi8>) -> tensor<*xi8> {
  %0 = tosa.const_shape  {values = dense<-1> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.slice %arg0, %0, %0 : (tensor<1x1x?xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<*xi8>
  return %1 : tensor<*xi8>
}
