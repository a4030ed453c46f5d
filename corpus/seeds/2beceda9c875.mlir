func.func @f(%arg0: tensor<1x1xi8>) -> tensor<1xi8> {
  %expanded = tensor.expand_shape %arg0 [[0, 1, 2], [3, 4, 5]] output_shape [1, 1, 1, 1, 1, 1] : tensor<1x1xi8> into tensor<1x1x1x1x1x1xi8>
  %collapsed = tensor.collapse_shape %expanded [] : tensor<1x1x1x1x1x1xi8> into tensor<i8>
  %expanded_0 = tensor.expand_shape %collapsed [] output_shape [1] : tensor<i8> into tensor<1xi8>
  %expanded_1 = tensor.expand_shape %expanded_0 [[0, 1]] output_shape [1, 1] : tensor<1xi8> into tensor<1x1xi8>
  %collapsed_2 = tensor.collapse_shape %expanded_1 [[0, 1]] : tensor<1x1xi8> into tensor<1xi8>
  return %collapsed_2 : tensor<1xi8>
}
