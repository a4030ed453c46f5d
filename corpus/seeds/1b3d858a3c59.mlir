func.func @f(%arg0: f32, %arg1: index) -> (!shape.size, f32) {
  %0 = shape.index_to_size %arg1
  %1 = shape.index_to_size %arg1
  %2 = memref.alloca_scope  -> (f32) {
    %alloca = memref.alloca() : memref<2xf64>
    %true = arith.constant true
    %3 = scf.if %true -> (!shape.size) {
      %5 = shape.size_to_index %0 : !shape.size
      %6 = shape.index_to_size %5
      %7 = shape.size_to_index %6 : !shape.size
      %8 = shape.index_to_size %7
      scf.yield %8 : !shape.size
    } else {
      scf.yield %1 : !shape.size
    }
    %4 = shape.size_to_index %3 : !shape.size
    memref.alloca_scope.return %arg0 : f32
  }
  return %1, %2 : !shape.size, f32
}
