func.func @f(%arg0: index) -> index {
  %0 = ub.poison : index
  %1 = affine.linearize_index [%arg0, %arg0] by (1, %0) : index
  return %1 : index
}
// -----
func.func @f(%arg0: index) -> index {
  %0 = ub.poison : index
  %1 = affine.linearize_index disjoint [%arg0, %arg0, %arg0] by (%0, 1) : index
  return %1 : index
}
