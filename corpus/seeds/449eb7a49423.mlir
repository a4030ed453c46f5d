func.func @f(%arg0: tensor<?xtf32, "packed">, %arg1: !shape.size) -> !shape.witness {
  %0 = shape.shape_of %arg0 : tensor<?xtf32, "packed"> -> !shape.shape
  %c2 = shape.const_size 2
  %1 = shape.from_extents %c2 : !shape.size
  %2 = shape.from_extents %arg1 : !shape.size
  %3 = shape.cstr_eq %2, %1, %0 : !shape.shape, !shape.shape, !shape.shape
  %4 = shape.cstr_eq %0, %1 : !shape.shape, !shape.shape
  %5 = shape.cstr_eq %1, %0 : !shape.shape, !shape.shape
  %6 = shape.assuming_all %3, %4, %5
  return %6 : !shape.witness
}
