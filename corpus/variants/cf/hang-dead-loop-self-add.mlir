func.func @f(%arg0: i1) {
  %c1_i32 = arith.constant 1 : i32
  cf.switch %c1_i32 : i32, [
    default: ^bb3,
    0: ^bb1(%arg0 : i1),
    0: ^bb3
  ]
^bb1(%0: i1):  // 2 preds: ^bb0, ^bb2
  %true = arith.constant true
  %1 = arith.addi %0, %true : i1
  cf.br ^bb2
^bb2:  // 2 preds: ^bb1, ^bb2
  cf.switch %c1_i32 : i32, [
    default: ^bb1(%1 : i1),
    0: ^bb2,
    0: ^bb3,
    0: ^bb3
  ]
^bb3:  // 4 preds: ^bb0, ^bb0, ^bb2, ^bb2
  return
}
