func.func @f(%arg0: i32, %arg1: i32, %arg2: i32) -> i32 {
  %c1488086042_i32 = arith.constant 1488086042 : i32
  %false = arith.constant false
  cf.cond_br %false, ^bb3, ^bb1(%arg1 : i32)
^bb1(%0: i32):  // 3 preds: ^bb0, ^bb1, ^bb2
  cf.br ^bb1(%0 : i32)
^bb2(%1: i32):  // pred: ^bb3
  %c256_i32 = arith.constant 256 : i32
  %2 = arith.addi %c1488086042_i32, %c256_i32 : i32
  cf.switch %arg1 : i32, [
    default: ^bb1(%2 : i32),
    2: ^bb4(%arg2 : i32),
    1: ^bb5(%2 : i32),
    0: ^bb5(%2 : i32)
  ]
^bb3:  // 2 preds: ^bb0, ^bb3
  cf.switch %arg1 : i32, [
    default: ^bb3,
    1: ^bb2(%arg0 : i32),
    4294967295: ^bb4(%arg0 : i32)
  ]
^bb4(%3: i32):  // 2 preds: ^bb2, ^bb3
  %c2_i32 = arith.constant 2 : i32
  %4 = arith.addi %3, %c2_i32 : i32
  cf.switch %arg1 : i32, [
    default: ^bb5(%4 : i32)]
^bb5(%5: i32):  // 3 preds: ^bb2, ^bb2, ^bb4
  return %5 : i32
}
