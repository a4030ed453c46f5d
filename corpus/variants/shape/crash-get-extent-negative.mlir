func.func @f() -> !shape.size {
  %0 = shape.const_shape [0] : !shape.shape
  %c-1 = arith.constant -1 : index
  %1 = shape.get_extent %0, %c-1 : !shape.shape, index -> !shape.size
  return %1 : !shape.size
}
