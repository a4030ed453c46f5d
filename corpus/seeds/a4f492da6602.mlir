func.func @f(%arg0: i1) -> (i8, i8, i8) {
  %c14_i8 = arith.constant 14 : i8
  %0 = arith.bitcast %c14_i8 : i8 to i8
  %1 = arith.bitcast %0 : i8 to i8
  %2 = arith.bitcast %1 : i8 to i8
  %3:2 = scf.execute_region -> (i8, i8) {
    cf.cond_br %arg0, ^bb2, ^bb4(%1, %1 : i8, i8)
  ^bb1:  // no predecessors
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    cf.cond_br %arg0 weights([3, 1]), ^bb3(%1, %1 : i8, i8), ^bb4(%2, %1 : i8, i8)
  ^bb3(%4: i8, %5: i8):  // pred: ^bb2
    %c2_i8 = arith.constant 2 : i8
    %6 = arith.addi %5, %c2_i8 : i8
    cf.br ^bb4(%5, %6 : i8, i8)
  ^bb4(%7: i8, %8: i8):  // 3 preds: ^bb0, ^bb2, ^bb3
    scf.yield %7, %8 : i8, i8
  }
  return %1, %3#0, %3#1 : i8, i8, i8
}
