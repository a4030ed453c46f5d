func.func @f(%arg0: index, %arg1: i32, %arg2: index) {
  memref.alloca_scope  {
    %c3 = arith.constant 3 : index
    %c4 = arith.constant 4 : index
    %alloca = memref.alloca(%c3, %arg0, %c4) : memref<?x?x?xi32>
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    memref.store %arg1, %alloca[%c2, %c0, %arg2] : memref<?x?x?xi32>
  }
  return
}
