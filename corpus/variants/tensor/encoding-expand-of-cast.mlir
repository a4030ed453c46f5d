func.func @f(%arg0: tensor<1xi8, "packed">) -> tensor<?xi8, "tiled"> {
  %c1 = arith.constant 1 : index
  %cast = tensor.cast %arg0 : tensor<1xi8, "packed"> to tensor<?xi8, "packed">
  %expanded = tensor.expand_shape %cast [[0]] output_shape [%c1] : tensor<?xi8, "packed"> into tensor<?xi8, "tiled">
  return %expanded : tensor<?xi8, "tiled">
}
// -----
func.func @f(%arg0: tensor<1x1xi1, "packed">) -> tensor<1x?x1xi1, "packed"> {
  %c1 = arith.constant 1 : index
  %cast = tensor.cast %arg0 : tensor<1x1xi1, "packed"> to tensor<1x?xi1, "packed">
  %expanded = tensor.expand_shape %cast [[0], [1, 2]] output_shape [1, %c1, 1] : tensor<1x?xi1, "packed"> into tensor<1x?x1xi1, "packed">
  return %expanded : tensor<1x?x1xi1, "packed">
}
// -----
#sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton) }>
func.func @f(%arg0: tensor<1x2xi8, #sparse>) -> tensor<?x?xi8> {
  %c1 = arith.constant 1 : index
  %cast = tensor.cast %arg0 : tensor<1x2xi8, #sparse> to tensor<?x?xi8, #sparse>
  %expanded = tensor.expand_shape %cast [[0], [1]] output_shape [%c1, %c1] : tensor<?x?xi8, #sparse> into tensor<?x?xi8>
  return %expanded : tensor<?x?xi8>
}
