func.func @f(%arg0: i32, %arg1: memref<i32>, %arg2: memref<i32>) {
  %c1 = arith.constant 1 : index
  scf.index_switch %c1 
  case -1 {
    memref.store %arg0, %arg2[] : memref<i32>
    scf.yield
  }
  default {
    %c-7_i32 = arith.constant -7 : i32
    %0 = arith.subi %c-7_i32, %arg0 overflow<nuw> : i32
    %c-1_i32 = arith.constant -1 : i32
    %1 = arith.subi %c-1_i32, %0 overflow<nsw, nuw> : i32
    memref.store %1, %arg1[] : memref<i32>
  }
  return
}
