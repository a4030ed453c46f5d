#map = affine_map<(d0) -> ((d0 mod 3) floordiv 2)>
func.func @f(%arg0: index) -> index {
  %0 = affine.for %arg1 = -1 to 1 iter_args(%arg2 = %arg0) -> (index) {
    %1 = affine.apply #map(%arg1)
    affine.yield %1 : index
  }
  return %0 : index
}
