func.func @f(%arg0: index) -> (!shape.witness, !shape.witness, !shape.witness) {
  %0 = shape.const_shape [4] : tensor<1xindex>
  %1 = shape.cstr_broadcastable %0, %0, %0 : tensor<1xindex>, tensor<1xindex>, tensor<1xindex>
  %2 = shape.assuming_all %1
  %3 = shape.from_extents %arg0 : index
  %4 = shape.const_shape [0] : tensor<1xindex>
  %cast = tensor.cast %4 : tensor<1xindex> to tensor<?xindex>
  %5 = shape.cstr_broadcastable %cast, %3, %3 : tensor<?xindex>, !shape.shape, !shape.shape
  %6 = shape.cstr_broadcastable %cast, %3, %3 : tensor<?xindex>, !shape.shape, !shape.shape
  %7 = shape.cstr_broadcastable %3, %cast, %3 : !shape.shape, tensor<?xindex>, !shape.shape
  %8 = shape.assuming_all %5, %6, %7
  return %1, %2, %8 : !shape.witness, !shape.witness, !shape.witness
}
