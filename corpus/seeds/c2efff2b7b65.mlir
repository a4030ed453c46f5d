func.func @f(%arg0: index, %arg1: index, %arg2: memref<i1>, %arg3: memref<index>, %arg4: memref<i1>) {
  %false = arith.constant false
  %c9223372036854775807 = arith.constant 9223372036854775807 : index
  %0 = arith.cmpi eq, %c9223372036854775807, %arg0 : index
  scf.if %false {
    %1 = index.ceildivu %arg0, %arg1
    memref.store %0, %arg2[] : memref<i1>
  } else {
    %c2 = arith.constant 2 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %1 = index.shrs %c-9223372036854775808, %c2
    %c8 = arith.constant 8 : index
    %2 = index.shrs %1, %c8
    %3 = index.shrs %2, %1
    memref.store %3, %arg3[] : memref<index>
  }
  scf.if %0 {
    memref.store %0, %arg4[] : memref<i1>
  } else {
  }
  return
}
