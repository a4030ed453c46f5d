func.func @f(%arg0: memref<i8>, %arg1: index, %arg2: index, %arg3: i8) {
  %c-1 = arith.constant -1 : index
  scf.for unsigned %arg4 = %arg2 to %arg1 step %c-1 {
    memref.store %arg3, %arg0[] : memref<i8>
  }
  return
}
// -----
func.func @f(%arg0: index, %arg1: index) -> index {
  %c-1 = arith.constant -1 : index
  %0 = scf.for unsigned %arg2 = %arg0 to %arg1 step %c-1 iter_args(%arg3 = %arg0) -> (index) {
    scf.yield %arg1 : index
  }
  return %0 : index
}
// -----
func.func @f(%arg0: i8, %arg1: i8, %arg2: index, %arg3: index) -> i8 {
  %c-1 = arith.constant -1 : index
  %0 = scf.for unsigned %arg4 = %arg2 to %arg3 step %c-1 iter_args(%arg5 = %arg1) -> (i8) {
    scf.yield %arg0 : i8
  }
  return %0 : i8
}
