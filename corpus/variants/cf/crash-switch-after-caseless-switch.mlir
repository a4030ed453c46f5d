func.func @f(%arg0: i32, %arg1: i8, %arg2: i8) {
  cf.br ^bb1(%arg1 : i8)
^bb1(%0: i8):  // 3 preds: ^bb0, ^bb2, ^bb2
  cf.switch %arg0 : i32, [
    default: ^bb2]
^bb2:  // pred: ^bb1
  cf.switch %arg0 : i32, [
    default: ^bb1(%arg2 : i8),
    0: ^bb1(%arg1 : i8)
  ]
}
