func.func @f(%arg0: tensor<4x2xi7>) -> tensor<?x?x?xi7> {
  %cast = tensor.cast %arg0 : tensor<4x2xi7> to tensor<?x?xi7>
  %c2 = arith.constant 2 : index
  %c2_0 = arith.constant 2 : index
  %c1 = arith.constant 1 : index
  %c2_1 = arith.constant 2 : index
  %expanded = tensor.expand_shape %cast [[0, 1], [2, 3, 4]] output_shape [%c2, %c2_0, %c1, %c2_1, 1] : tensor<?x?xi7> into tensor<?x?x?x?x1xi7>
  %cast_2 = tensor.cast %expanded : tensor<?x?x?x?x1xi7> to tensor<?x?x?x?x?xi7>
  %collapsed = tensor.collapse_shape %cast_2 [[0], [1], [2, 3, 4]] : tensor<?x?x?x?x?xi7> into tensor<?x?x?xi7>
  return %collapsed : tensor<?x?x?xi7>
}
