func.func @f(%arg0: !shape.size, %arg1: f64) -> (!shape.size, f64) {
  %0 = shape.size_to_index %arg0 : !shape.size
  %1 = shape.index_to_size %0
  %2 = shape.index_to_size %0
  %3 = memref.alloca_scope  -> (f64) {
    %alloca = memref.alloca() : memref<2xf64>
    %cst = arith.constant 0xFFF0000000000000 : f64
    %4 = arith.maximumf %cst, %arg1 : f64
    %5 = ub.poison : index
    %6 = arith.xori %5, %0 : index
    %7 = arith.maxnumf %arg1, %4 : f64
    %8 = arith.minnumf %7, %4 : f64
    %9 = shape.size_to_index %1 : !shape.size
    %10 = shape.index_to_size %9
    %11 = shape.size_to_index %10 : !shape.size
    %12 = shape.index_to_size %6
    %13 = shape.size_to_index %12 : !shape.size
    memref.alloca_scope.return %8 : f64
  }
  return %2, %3 : !shape.size, f64
}
