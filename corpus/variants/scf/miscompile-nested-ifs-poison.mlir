func.func @f(%arg0: i1, %arg1: i1, %arg2: i8) -> i8 {
  %0 = scf.if %arg1 -> (i8) {
    scf.if %arg0 {
    }
    scf.yield %arg2 : i8
  } else {
    scf.yield %arg2 : i8
  }
  return %0 : i8
}
// -----
func.func @f(%arg0: i1, %arg1: i1, %arg2: index, %arg3: index) -> index {
  %0 = scf.if %arg1 -> (index) {
    %1 = scf.if %arg0 -> (index) {
      scf.yield %arg3 : index
    } else {
      scf.yield %arg2 : index
    }
    scf.yield %1 : index
  } else {
    scf.yield %arg2 : index
  }
  return %0 : index
}
