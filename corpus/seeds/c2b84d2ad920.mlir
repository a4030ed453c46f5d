func.func @f(%arg0: f128, %arg1: i32, %arg2: i7, %arg3: i32, %arg4: f128) -> f128 {
  cf.switch %arg1 : i32, [
    default: ^bb6(%arg0 : f128),
    2: ^bb1
  ]
^bb1:  // pred: ^bb0
  %0 = arith.cmpi ule, %arg2, %arg2 : i7
  cf.switch %arg2 : i7, [
    default: ^bb3,
    1: ^bb2(%arg1, %arg1 : i32, i32),
    0: ^bb2(%arg1, %arg1 : i32, i32)
  ]
^bb2(%1: i32, %2: i32):  // 2 preds: ^bb1, ^bb1
  %c65535_i32 = arith.constant 65535 : i32
  cf.switch %arg2 : i7, [
    default: ^bb4(%c65535_i32, %2 : i32, i32),
    0: ^bb4(%arg3, %2 : i32, i32)
  ]
^bb3:  // pred: ^bb1
  %c1_i32 = arith.constant 1 : i32
  cf.cond_br %0 weights([3, 1]), ^bb4(%arg3, %c1_i32 : i32, i32), ^bb4(%arg3, %c1_i32 : i32, i32)
^bb4(%3: i32, %4: i32):  // 4 preds: ^bb2, ^bb2, ^bb3, ^bb3
  %5 = ub.poison : f128
  cf.br ^bb5(%5 : f128)
^bb5(%6: f128):  // pred: ^bb4
  %cst = arith.constant -4.000000e+00 : f128
  cf.switch %arg1 : i32, [
    default: ^bb6(%arg4 : f128),
    1: ^bb6(%arg4 : f128),
    0: ^bb6(%arg4 : f128),
    2: ^bb6(%cst : f128)
  ]
^bb6(%7: f128):  // 5 preds: ^bb0, ^bb5, ^bb5, ^bb5, ^bb5
  return %7 : f128
}
