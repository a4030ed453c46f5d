func.func @f(%arg0: vector<i7>) {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %alloca = memref.alloca(%c2, %c3) : memref<?x?xi7>
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  vector.store %arg0, %alloca[%c1, %c0] : memref<?x?xi7>, vector<i7>
  return
}
