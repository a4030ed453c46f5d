func.func @f(%arg0: tensor<1xindex>) -> tensor<2xindex> {
  %0 = shape.broadcast %arg0 : tensor<1xindex> -> tensor<2xindex>
  return %0 : tensor<2xindex>
}
