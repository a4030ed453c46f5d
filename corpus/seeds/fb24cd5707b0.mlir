func.func @f(%arg0: tensor<4xindex>, %arg1: tensor<2x2x4x4xi1>) -> (index, tensor<4xindex>) {
  %cast = tensor.cast %arg0 : tensor<4xindex> to tensor<?xindex>
  %0 = shape.const_shape [2, 2, 4, 4] : tensor<4xindex>
  %1 = shape.any %0, %cast : tensor<4xindex>, tensor<?xindex> -> tensor<4xindex>
  %2 = shape.any %1, %1 : tensor<4xindex>, tensor<4xindex> -> tensor<4xindex>
  %3 = shape.shape_of %arg1 : tensor<2x2x4x4xi1> -> tensor<4xindex>
  %4 = shape.any %2, %3, %2 : tensor<4xindex>, tensor<4xindex>, tensor<4xindex> -> tensor<4xindex>
  %cast_0 = tensor.cast %4 : tensor<4xindex> to tensor<?xindex>
  %c0 = arith.constant 0 : index
  %5 = shape.get_extent %cast_0, %c0 : tensor<?xindex>, index -> index
  %cst = arith.constant dense<1> : tensor<4xindex>
  %6 = shape.any %cst, %cast_0 : tensor<4xindex>, tensor<?xindex> -> tensor<4xindex>
  return %5, %6 : index, tensor<4xindex>
}
