func.func @f(%arg0: index) -> index {
  %0 = ub.poison : index
  %1 = index.mul %arg0, %0
  %2 = index.mul %1, %0
  return %2 : index
}
// -----
func.func @f(%arg0: index) -> index {
  %0 = ub.poison : index
  %1 = index.xor %0, %arg0
  %2 = index.xor %1, %0
  return %2 : index
}
// -----
func.func @f(%arg0: index) -> index {
  %0 = ub.poison : index
  %1 = index.mins %arg0, %0
  %2 = index.mins %1, %0
  return %2 : index
}
