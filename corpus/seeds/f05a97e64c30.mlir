func.func @f() -> i1 {
  %0 = shape.const_shape [3, 6, 4] : !shape.shape
  %c3 = arith.constant 3 : index
  %1 = shape.index_to_size %c3
  %c9 = arith.constant 9 : index
  %c3_0 = arith.constant 3 : index
  %2 = arith.subi %c9, %c3_0 : index
  %c4 = shape.const_size 4
  %3 = shape.from_extents %1, %2, %c4 : !shape.size, index, !shape.size
  %4 = shape.is_broadcastable %3, %0, %0 : !shape.shape, !shape.shape, !shape.shape
  return %4 : i1
}
