func.func @f(%arg0: index, %arg1: i1, %arg2: index, %arg3: ui8, %arg4: memref<64xi8>, %arg5: index) {
  %c5 = arith.constant 5 : index
  %alloc = memref.alloc(%c5) : memref<?xi1>
  %0 = memref.realloc %alloc(%arg0) : memref<?xi1> to memref<?xi1>
  memref.store %arg1, %0[%arg2] : memref<?xi1>
  %1 = memref.alloca_scope  -> (i1) {
    memref.alloca_scope.return %arg1 : i1
  }
  scf.if %1 {
    memref.alloca_scope  {
      %alloca = memref.alloca() : memref<i1>
      %cast = memref.cast %arg4 : memref<64xi8> to memref<?xi8>
      %c-9223372036854775808 = arith.constant -9223372036854775808 : index
      %view = memref.view %cast[%c-9223372036854775808][%arg5] : memref<?xi8> to memref<?xi1>
      %2 = memref.load %view[%arg2] : memref<?xi1>
      %alloc_0 = memref.alloc() : memref<3xi1>
      %3 = memref.realloc %alloc_0 : memref<3xi1> to memref<3xi1>
      memref.store %2, %3[%arg2] : memref<3xi1>
    }
  }
  return
}
