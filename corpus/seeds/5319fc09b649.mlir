func.func @f() -> (!shape.size, !shape.size, index, !shape.size, !shape.size) {
  %c1 = shape.const_size 1
  %0 = shape.size_to_index %c1 : !shape.size
  %1 = shape.index_to_size %0
  %2 = shape.size_to_index %1 : !shape.size
  %3 = shape.index_to_size %2
  %4 = shape.size_to_index %3 : !shape.size
  %5 = shape.index_to_size %4
  %6 = shape.size_to_index %3 : !shape.size
  %7 = shape.index_to_size %6
  %c1_0 = shape.const_size 1
  %8 = shape.size_to_index %c1_0 : !shape.size
  %9 = shape.size_to_index %8 : index
  %10 = shape.index_to_size %9
  %11 = shape.index_to_size %9
  %12 = shape.size_to_index %11 : !shape.size
  %13 = shape.index_to_size %12
  return %5, %7, %9, %10, %13 : !shape.size, !shape.size, index, !shape.size, !shape.size
}
