func.func @f() -> tensor<8xindex> {
  %0 = shape.const_shape [2, 2] : tensor<2xindex>
  %1 = shape.const_shape [2, 2] : tensor<2xindex>
  %2 = shape.concat %0, %1 : tensor<2xindex>, tensor<2xindex> -> tensor<4xindex>
  %3 = shape.concat %2, %2 : tensor<4xindex>, tensor<4xindex> -> tensor<8xindex>
  %cst = arith.constant dense<3> : tensor<1xindex>
  %cast = tensor.cast %cst : tensor<1xindex> to tensor<?xindex>
  %4 = shape.broadcast %3, %cast, %cast : tensor<8xindex>, tensor<?xindex>, tensor<?xindex> -> tensor<8xindex>
  return %4 : tensor<8xindex>
}
