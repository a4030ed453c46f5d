func.func @f() -> i1 {
  %true = arith.constant true
  %0 = scf.if %true -> (i1) {
    %false = arith.constant false
    %1 = arith.shrsi %true, %false : i1
    scf.yield %1 : i1
  } else {
    scf.yield %true : i1
  }
  return %0 : i1
}
