#map = affine_map<(d0) -> (d0 mod 3)>
func.func @f(%arg0: index, %arg1: index, %arg2: index) -> (index, index) {
  %0 = affine.apply #map(%arg0)
  %c0 = arith.constant 0 : index
  %c0_0 = arith.constant 0 : index
  %1 = affine.linearize_index disjoint [%c0, %c0_0, %arg1] by (1, 1, %arg0) : index
  %2:2 = affine.delinearize_index %1 into (%arg0) : index, index
  %3 = affine.linearize_index disjoint [%2#0, %2#1, %arg2] by (1, %arg0, 2) : index
  return %0, %3 : index, index
}
