// Fault: the earlier assertion may be in a region that does not run.
func.func @f(%ok: i1, %c: i1) {
  scf.if %c {
    cf.assert %ok, "first"
  }
  cf.assert %ok, "second"
  return
}
