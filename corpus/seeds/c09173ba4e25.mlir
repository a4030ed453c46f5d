func.func @f(%arg0: !shape.size, %arg1: !shape.size) -> (!shape.size, tensor<3xindex>, index) {
  %0 = shape.meet %arg0, %arg1 : !shape.size, !shape.size -> !shape.size
  %1 = shape.meet %0, %0 : !shape.size, !shape.size -> !shape.size
  %2 = shape.const_shape [3, 2, 3] : tensor<3xindex>
  %3 = shape.to_extent_tensor %2 : tensor<3xindex> -> tensor<3xindex>
  %4 = shape.size_to_index %1 : !shape.size
  %5 = shape.index_to_size %4
  %6 = shape.size_to_index %5 : !shape.size
  return %1, %3, %6 : !shape.size, tensor<3xindex>, index
}
