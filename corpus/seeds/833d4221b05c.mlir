func.func @f(%arg0: i32, %arg1: i1) -> (i32, i32, i32) {
  %true = arith.constant true
  %0 = arith.xori %arg1, %true : i1
  %1:2 = scf.if %0 -> (i32, i32) {
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %low, %high = arith.mulsi_extended %arg0, %c-2147483648_i32 : i32
    scf.yield %high, %high : i32, i32
  } else {
    scf.yield %arg0, %arg0 : i32, i32
  }
  %2:2 = scf.if %0 -> (i32, i32) {
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %low, %high = arith.mulsi_extended %arg0, %c-2147483648_i32 : i32
    scf.yield %high, %high : i32, i32
  } else {
    scf.yield %arg0, %arg0 : i32, i32
  }
  %3:2 = scf.if %0 -> (i32, i32) {
    %c0_i32 = arith.constant 0 : i32
    %4 = arith.cmpi eq, %arg0, %c0_i32 : i32
    scf.yield %1#0, %arg0 : i32, i32
  } else {
    %false = arith.constant false
    %true_0 = arith.constant true
    %4 = arith.select %arg1, %false, %true_0 : i1
    scf.yield %1#1, %arg0 : i32, i32
  }
  return %3#1, %2#1, %2#0 : i32, i32, i32
}
