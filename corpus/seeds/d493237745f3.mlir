func.func @f(%arg0: i1) -> i1 {
  %0 = scf.while (%arg1 = %arg0) : (i1) -> i1 {
    scf.condition(%arg1) %arg1 : i1
  } do {
  ^bb0(%arg1: i1):
    %1 = arith.select %arg1, %arg1, %arg0 : i1
    scf.yield %arg0 : i1
  }
  return %0 : i1
}
