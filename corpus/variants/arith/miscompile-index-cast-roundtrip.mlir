func.func @f(%arg0: index) -> index {
  %0 = arith.index_cast %arg0 : index to i1
  %1 = arith.index_cast %0 : i1 to index
  return %1 : index
}
// -----
func.func @f(%arg0: index) -> index {
  %0 = arith.index_cast %arg0 : index to i8
  %1 = arith.index_cast %0 : i8 to index
  return %1 : index
}
// -----
func.func @f(%arg0: index) -> index {
  %0 = arith.index_castui %arg0 : index to i1
  %1 = arith.index_castui %0 : i1 to index
  return %1 : index
}
// -----
func.func @f(%arg0: index) -> index {
  %0 = arith.index_castui %arg0 : index to i8
  %1 = arith.index_castui %0 : i8 to index
  return %1 : index
}
