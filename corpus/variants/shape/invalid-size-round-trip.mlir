func.func @f(%arg0: index) -> !shape.size {
  %0 = shape.size_to_index %arg0 : index
  %1 = shape.index_to_size %0
  return %1 : !shape.size
}
