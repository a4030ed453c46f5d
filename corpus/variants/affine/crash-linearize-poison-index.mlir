func.func @f() -> index {
  %0 = ub.poison : index
  %1:2 = affine.delinearize_index %0 into (1) : index, index
  return %1#0 : index
}
