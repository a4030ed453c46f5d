func.func @f(%arg0: tensor<0x?x?xvector<3xf64>>, %arg1: tensor<f80>) -> (!shape.shape, !shape.shape) {
  %0 = shape.shape_of %arg0 : tensor<0x?x?xvector<3xf64>> -> tensor<?xindex>
  %1 = shape.broadcast %0 {error = "mismatch"} : tensor<?xindex> -> tensor<3xindex>
  %2 = shape.const_shape [0, 3, 0, 0] : !shape.shape
  %3 = shape.concat %2, %1 : !shape.shape, tensor<3xindex> -> !shape.shape
  %4 = shape.const_shape [] : tensor<0xindex>
  %5 = shape.const_shape [] : tensor<0xindex>
  %6 = shape.shape_of %arg1 : tensor<f80> -> tensor<?xindex>
  %7 = shape.broadcast %6, %5, %4 : tensor<?xindex>, tensor<0xindex>, tensor<0xindex> -> !shape.shape
  return %3, %7 : !shape.shape, !shape.shape
}
