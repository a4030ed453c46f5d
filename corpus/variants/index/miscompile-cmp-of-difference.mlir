func.func @f(%arg0: index, %arg1: index) -> i1 {
  %c0 = arith.constant 0 : index
  %0 = index.sub %arg1, %arg0
  %1 = index.cmp ugt(%0, %c0)
  return %1 : i1
}
// -----
func.func @f(%arg0: index, %arg1: index) -> i1 {
  %c0 = arith.constant 0 : index
  %0 = index.sub %arg0, %arg1
  %1 = index.cmp ule(%c0, %0)
  return %1 : i1
}
// -----
func.func @f(%arg0: index, %arg1: index) -> i1 {
  %c0 = arith.constant 0 : index
  %0 = index.sub %arg0, %arg1
  %1 = index.cmp ult(%c0, %0)
  return %1 : i1
}
