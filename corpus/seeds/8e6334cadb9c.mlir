func.func @f(%arg0: tensor<?xi8>, %arg1: tensor<?x?xindex>) -> (tensor<6xi8>, tensor<?xindex>, tensor<?x?xindex>, tensor<?xi8>, index) {
  %0 = tensor.bitcast %arg0 : tensor<?xi8> to tensor<?xi8>
  %1 = tensor.bitcast %0 : tensor<?xi8> to tensor<?xi8>
  %2 = tensor.bitcast %1 : tensor<?xi8> to tensor<6xi8>
  %3 = tensor.bitcast %2 : tensor<6xi8> to tensor<6xi8>
  %collapsed = tensor.collapse_shape %arg1 [[0], [1]] : tensor<?x?xindex> into tensor<?x?xindex>
  %4 = tensor.bitcast %2 : tensor<6xi8> to tensor<6xi8>
  %collapsed_0 = tensor.collapse_shape %4 [[0]] : tensor<6xi8> into tensor<6xi8>
  %collapsed_1 = tensor.collapse_shape %collapsed [[0], [1]] : tensor<?x?xindex> into tensor<?x?xindex>
  %collapsed_2 = tensor.collapse_shape %collapsed [[0, 1]] : tensor<?x?xindex> into tensor<?xindex>
  %5 = tensor.bitcast %collapsed_0 : tensor<6xi8> to tensor<6xi8>
  %collapsed_3 = tensor.collapse_shape %collapsed_1 [[0], [1]] : tensor<?x?xindex> into tensor<?x?xindex>
  %6 = tensor.bitcast %5 : tensor<6xi8> to tensor<?xi8>
  %7 = tensor.bitcast %4 : tensor<6xi8> to tensor<6xi8>
  %collapsed_4 = tensor.collapse_shape %7 [[0]] : tensor<6xi8> into tensor<6xi8>
  %c0 = arith.constant 0 : index
  %dim = tensor.dim %collapsed_4, %c0 : tensor<6xi8>
  return %3, %collapsed_2, %collapsed_3, %6, %dim : tensor<6xi8>, tensor<?xindex>, tensor<?x?xindex>, tensor<?xi8>, index
}
