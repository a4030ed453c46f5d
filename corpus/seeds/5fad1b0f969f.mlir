#set = affine_set<()[s0, s1] : (-(s0 * s1) == 0)>
func.func @f(%arg0: memref<i8>) {
  %c-3 = arith.constant -3 : index
  %c0 = arith.constant 0 : index
  affine.if #set()[%c-3, %c0] {
    %c0_i8 = arith.constant 0 : i8
    %0 = math.ctpop %c0_i8 : i8
    memref.store %0, %arg0[] : memref<i8>
  }
  return
}
