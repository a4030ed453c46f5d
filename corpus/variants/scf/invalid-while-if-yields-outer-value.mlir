func.func @f(%arg0: i1) -> i1 {
  %0 = scf.while (%arg1 = %arg0) : (i1) -> i1 {
    %1 = scf.if %arg0 -> (i1) {
      scf.yield %arg1 : i1
    } else {
      scf.yield %arg1 : i1
    }
    scf.condition(%arg0) %1 : i1
  } do {
  ^bb0(%arg1: i1):
    scf.yield %arg1 : i1
  }
  return %0 : i1
}
// -----
func.func @f(%arg0: i8, %arg1: i1) -> i8 {
  %0:2 = scf.while (%arg2 = %arg0) : (i8) -> (i8, i8) {
    %1 = scf.if %arg1 -> (i8) {
      scf.yield %arg2 : i8
    } else {
      scf.yield %arg0 : i8
    }
    scf.condition(%arg1) %arg0, %1 : i8, i8
  } do {
  ^bb0(%arg2: i8, %arg3: i8):
    scf.yield %arg3 : i8
  }
  return %0#0 : i8
}
// -----
func.func @f(%arg0: i8, %arg1: i1) -> i8 {
  %0:2 = scf.while (%arg2 = %arg0) : (i8) -> (i8, i8) {
    %1 = scf.if %arg1 -> (i8) {
      scf.yield %arg2 : i8
    } else {
      scf.yield %arg2 : i8
    }
    scf.condition(%arg1) %arg2, %1 : i8, i8
  } do {
  ^bb0(%arg2: i8, %arg3: i8):
    scf.yield %arg3 : i8
  }
  return %0#0 : i8
}
