func.func @f() -> (tensor<4xindex>, tensor<0xindex>) {
  %0 = shape.const_shape [4, 2, 4, 4] : tensor<4xindex>
  %cast = tensor.cast %0 : tensor<4xindex> to tensor<4xindex>
  %c0 = arith.constant 0 : index
  %head, %tail = "shape.split_at"(%cast, %c0) : (tensor<4xindex>, index) -> (tensor<0xindex>, tensor<4xindex>)
  return %cast, %head : tensor<4xindex>, tensor<0xindex>
}
