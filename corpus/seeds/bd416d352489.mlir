func.func @f() -> i8 {
  %c0 = arith.constant 0 : index
  %0 = scf.execute_region -> index {
    %c63 = arith.constant 63 : index
    %2 = arith.shli %c0, %c63 overflow<nsw, nuw> : index
    %c1 = arith.constant 1 : index
    %3 = arith.shli %2, %c1 : index
    scf.yield %3 : index
  }
  %alloca = memref.alloca() : memref<1xi8>
  %1 = affine.load %alloca[symbol(%0)] : memref<1xi8>
  return %1 : i8
}
