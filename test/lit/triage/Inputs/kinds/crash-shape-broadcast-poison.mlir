func.func @join_shapes() -> tensor<2xindex> {
  %s = shape.const_shape [4, 6] : tensor<2xindex>
  %p = ub.poison : tensor<2xindex>
  %r = shape.broadcast %p, %s : tensor<2xindex>, tensor<2xindex> -> tensor<2xindex>
  return %r : tensor<2xindex>
}
