func.func @f() -> index {
  %0 = scf.execute_region -> index {
    ub.unreachable
  }
  return %0 : index
}
// -----
func.func @f() -> i8 {
  %0:2 = scf.execute_region -> (i8, i8) {
    ub.unreachable
  }
  return %0#0 : i8
}
