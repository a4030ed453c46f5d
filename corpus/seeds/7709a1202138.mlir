func.func @f(%arg0: i1, %arg1: index, %arg2: memref<?xi64>) -> (!shape.witness, !shape.witness, !shape.witness, !shape.witness) {
  %true = arith.constant true
  %0 = arith.xori %arg0, %true : i1
  %1 = shape.cstr_require %0, "required"
  %2 = shape.assuming_all %1, %1
  %3 = shape.assuming_all %2
  %4 = shape.cstr_require %arg0, "required"
  %5 = shape.assuming_all %3, %3, %4
  %6 = shape.assuming_all %5, %5
  %c3 = shape.const_size 3
  %7 = shape.index_to_size %arg1
  %8 = shape.from_extents %arg1, %c3, %7 : index, !shape.size, !shape.size
  %9 = shape.from_extents %arg1 : index
  %10 = shape.shape_of %arg2 : memref<?xi64> -> !shape.shape
  %11 = shape.cstr_broadcastable %8, %9, %10 : !shape.shape, !shape.shape, !shape.shape
  %12 = shape.assuming_all %11, %11
  %13 = shape.assuming_all %12
  return %2, %3, %6, %13 : !shape.witness, !shape.witness, !shape.witness, !shape.witness
}
