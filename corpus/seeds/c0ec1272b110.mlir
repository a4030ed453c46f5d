func.func @f(%arg0: i1, %arg1: memref<i1>, %arg2: memref<i2>) {
  scf.if %arg0 {
    scf.if %arg0 {
      scf.if %arg0 {
        %true = arith.constant true
        %low, %high = arith.mului_extended %arg0, %true : i1
        memref.store %high, %arg1[] : memref<i1>
      } else {
      }
    }
    %0 = arith.extsi %arg0 : i1 to i2
    %1 = arith.extsi %arg0 : i1 to i2
    %2 = arith.andi %0, %1 : i2
    %3 = arith.xori %2, %1 : i2
    memref.store %3, %arg2[] : memref<i2>
  } else {
  }
  return
}
