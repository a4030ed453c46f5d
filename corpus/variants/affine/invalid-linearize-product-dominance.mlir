func.func @f(%arg0: index) -> index {
  %0:2 = affine.delinearize_index %arg0 into (2, 6) : index, index
  %1 = affine.linearize_index [%0#0, %0#1, %0#1] by (%0#0, 6, 1) : index
  return %1 : index
}
