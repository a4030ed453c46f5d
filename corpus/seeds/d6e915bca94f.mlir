#map = affine_map<()[s0, s1] -> ((s0 * 2 + 6) * s1)>
func.func @f(%arg0: index) -> (i1, i1, i1, i1, index) {
  %false = arith.constant false
  %0 = index.castu %false : i1 to index
  %1 = scf.execute_region -> i1 {
    %7 = index.cmp ult(%0, %0)
    scf.yield %7 : i1
  }
  %2 = index.casts %0 : index to i1
  %3 = affine.apply #map()[%0, %0]
  %4 = index.cmp uge(%0, %0)
  %5 = index.cmp sgt(%3, %3)
  %6 = affine.linearize_index [%arg0, %arg0] by (4, 1) : index
  return %1, %2, %4, %5, %6 : i1, i1, i1, i1, index
}
