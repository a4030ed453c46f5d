func.func @f() -> (index, index) {
  %c-1140834166_i32 = arith.constant -1140834166 : i32
  %0:2 = scf.execute_region -> (index, index) {
    %7 = index.casts %c-1140834166_i32 : i32 to index
    %c2 = arith.constant 2 : index
    scf.yield %7, %c2 : index, index
  }
  %1 = index.ceildivs %0#1, %0#0
  %2 = index.ceildivs %1, %0#0
  %c140737488355328 = arith.constant 140737488355328 : index
  %c-1 = arith.constant -1 : index
  %3 = arith.subi %2, %c-1 : index
  %4 = scf.execute_region -> index {
    %7 = index.shl %c140737488355328, %2
    scf.yield %7 : index
  }
  %5 = index.minu %4, %2
  %6 = index.minu %3, %5
  return %1, %6 : index, index
}
