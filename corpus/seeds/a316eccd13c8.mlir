#set = affine_set<()[s0] : (s0 == 0, (s0 ceildiv 8 + s0 mod 3) mod 8 + 1 == 0)>
func.func @f(%arg0: i8, %arg1: index, %arg2: memref<i8>) -> (memref<i8>, i8) {
  %0:2 = scf.execute_region -> (i8, i8) {
    affine.if #set()[%arg1] {
      memref.store %arg0, %arg2[] : memref<i8>
    } else {
    }
    scf.yield %arg0, %arg0 : i8, i8
  }
  %1:2 = scf.execute_region -> (memref<i8>, i8) no_inline {
    %idx-5616420015292092735 = index.constant -5616420015292092735
    %c32768 = arith.constant 32768 : index
    %2 = index.divu %c32768, %idx-5616420015292092735
    %c16 = arith.constant 16 : index
    %3 = index.divu %2, %c16
    scf.yield %arg2, %0#1 : memref<i8>, i8
  }
  return %1#0, %1#1 : memref<i8>, i8
}
