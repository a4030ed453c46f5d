func.func @f(%arg0: i1, %arg1: memref<index>, %arg2: i1) -> (i1, i1) {
  %0:2 = scf.if %arg0 -> (i1, i1) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %1:4 = scf.while (%arg3 = %c0, %arg4 = %arg0) : (index, i1) -> (i1, i1, i1, index) {
      %2 = arith.cmpi slt, %arg3, %c2 : index
      scf.condition(%2) %arg4, %arg4, %arg4, %arg3 : i1, i1, i1, index
    } do {
    ^bb0(%arg3: i1, %arg4: i1, %arg5: i1, %arg6: index):
      %2 = arith.cmpi slt, %arg6, %c2 : index
      %true = arith.constant true
      %sum, %overflow = arith.addui_extended %true, %2 : i1, i1
      memref.store %arg6, %arg1[] : memref<index>
      %c1 = arith.constant 1 : index
      %3 = arith.addi %arg6, %c1 : index
      scf.yield %3, %overflow : index, i1
    }
    scf.yield %1#2, %1#1 : i1, i1
  } else {
    %1 = scf.while (%arg3 = %arg0) : (i1) -> i1 {
      scf.condition(%arg2) %arg0 : i1
    } do {
    ^bb0(%arg3: i1):
      scf.yield %arg0 : i1
    }
    scf.yield %1, %1 : i1, i1
  }
  return %0#0, %0#1 : i1, i1
}
