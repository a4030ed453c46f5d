func.func @f(%arg0: tensor<?x?x?x?xi32, "packed">, %arg1: memref<i8>, %arg2: memref<i4>, %arg3: i8) -> (!shape.witness, i8) {
  %0 = shape.shape_of %arg0 : tensor<?x?x?x?xi32, "packed"> -> tensor<?xindex, "packed">
  %1 = shape.cstr_eq %0, %0 : tensor<?xindex, "packed">, tensor<?xindex, "packed">
  %2 = scf.execute_region -> i8 {
    shape.assuming %1 {
      %c2_i4 = arith.constant 2 : i4
      memref.store %c2_i4, %arg2[] : memref<i4>
    }
    %5:2 = shape.assuming %1 -> (tensor<?xindex, "packed">, tensor<?xindex, "packed">) {
      shape.assuming_yield %0, %0 : tensor<?xindex, "packed">, tensor<?xindex, "packed">
    }
    %6:2 = shape.assuming %1 -> (i8, tensor<?xindex, "packed">) {
      shape.assuming_yield %arg3, %5#1 : i8, tensor<?xindex, "packed">
    }
    scf.yield %6#0 : i8
  }
  %3:2 = shape.assuming %1 -> (!shape.witness, !shape.witness) {
    shape.assuming_yield %1, %1 : !shape.witness, !shape.witness
  }
  %4:2 = shape.assuming %3#1 -> (!shape.witness, !shape.witness) {
    %5 = shape.assuming_all %3#1, %3#1
    shape.assuming_yield %5, %3#0 : !shape.witness, !shape.witness
  }
  shape.assuming %4#1 {
    %c-1_i8 = arith.constant -1 : i8
    memref.store %c-1_i8, %arg1[] : memref<i8>
  }
  return %4#0, %2 : !shape.witness, i8
}
