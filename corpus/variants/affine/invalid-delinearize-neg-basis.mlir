func.func @f(%arg0: index) -> index {
  %c0 = arith.constant 0 : index
  %0:4 = affine.delinearize_index %arg0 into (1, %c0, 1, 2) : index, index, index, index
  return %0#3 : index
}
// -----
func.func @f() -> index {
  %c-1 = arith.constant -1 : index
  %0 = affine.delinearize_index %c-1 into (%c-1) : index
  return %0 : index
}
// -----
func.func @f(%arg0: index) -> index {
  %c-1 = arith.constant -1 : index
  %0:3 = affine.delinearize_index %arg0 into (1, %c-1) : index, index, index
  return %0#0 : index
}
// -----
func.func @f(%arg0: index) -> index {
  %c-1 = arith.constant -1 : index
  %0:3 = affine.delinearize_index %arg0 into (1, %c-1, 2) : index, index, index
  return %0#2 : index
}
// -----
func.func @f(%arg0: index) -> index {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %0:3 = affine.delinearize_index %arg0 into (%c-9223372036854775808, 1, 1) : index, index, index
  return %0#0 : index
}
// -----
func.func @f(%arg0: index) -> index {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %0 = affine.linearize_index disjoint [%arg0, %arg0, %arg0] by (1, %c-9223372036854775808, 2) : index
  return %0 : index
}
