func.func @f(%arg0: i8) -> (i8, i8) {
  %c-1_i8 = arith.constant -1 : i8
  %0 = arith.cmpi sle, %arg0, %c-1_i8 : i8
  %true = arith.constant true
  %1 = arith.xori %0, %true : i1
  cf.cond_br %1 weights([3, 1]), ^bb2(%arg0, %arg0 : i8, i8), ^bb1(%arg0, %arg0 : i8, i8)
^bb1(%2: i8, %3: i8):  // pred: ^bb0
  cf.cond_br %0, ^bb2(%3, %3 : i8, i8), ^bb2(%3, %3 : i8, i8)
^bb2(%4: i8, %5: i8):  // 3 preds: ^bb0, ^bb1, ^bb1
  return %4, %5 : i8, i8
}
