func.func @f(%arg0: tensor<1xindex>) -> tensor<1xindex> {
  %0 = ub.poison : tensor<1xindex>
  %1 = shape.broadcast %0, %arg0 : tensor<1xindex>, tensor<1xindex> -> tensor<1xindex>
  return %1 : tensor<1xindex>
}
