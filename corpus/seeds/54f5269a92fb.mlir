func.func @f(%arg0: index, %arg1: i1, %arg2: index) -> (index, index, index, index) {
  %c-1 = arith.constant -1 : index
  %0 = index.ceildivu %arg0, %c-1
  %1 = index.floordivs %0, %arg0
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %2 = index.floordivs %1, %c-9223372036854775808
  %3 = scf.if %arg1 -> (index) {
    %idx16 = index.constant 16
    %c-3 = arith.constant -3 : index
    %5 = index.remu %idx16, %c-3
    %6 = index.remu %5, %c-3
    %c1 = arith.constant 1 : index
    %7 = index.remu %6, %c1
    scf.yield %7 : index
  } else {
    %cst = arith.constant 1.000000e+00 : f32
    %5 = math.ceil %cst : f32
    scf.yield %arg2 : index
  }
  %4 = scf.if %arg1 -> (index) {
    scf.yield %3 : index
  } else {
    scf.yield %3 : index
  }
  return %1, %2, %3, %4 : index, index, index, index
}
