func.func @f(%arg0: tensor<?xi64, 7 : i32>, %arg1: memref<f64>) -> (i1, !shape.witness, !shape.witness) {
  %0 = shape.const_shape [2] : !shape.shape
  %1 = shape.shape_eq %0 : !shape.shape
  %2 = shape.shape_of %arg0 : tensor<?xi64, 7 : i32> -> tensor<?xindex>
  %3 = shape.shape_of %arg1 : memref<f64> -> tensor<?xindex>
  %4 = shape.cstr_broadcastable %2, %3 : tensor<?xindex>, tensor<?xindex>
  %5 = shape.cstr_broadcastable %2, %2 : tensor<?xindex>, tensor<?xindex>
  %6 = scf.execute_region -> !shape.witness {
    %7 = shape.assuming_all %4, %5
    scf.yield %7 : !shape.witness
  }
  return %1, %5, %6 : i1, !shape.witness, !shape.witness
}
