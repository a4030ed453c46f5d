func.func @f(%arg0: i16) -> i1 {
  %0 = arith.trunci %arg0 : i16 to i8
  %1 = arith.trunci %0 overflow<nsw> : i8 to i1
  return %1 : i1
}
// -----
func.func @f(%arg0: i16) -> i7 {
  %0 = arith.trunci %arg0 : i16 to i8
  %1 = arith.trunci %0 overflow<nsw> : i8 to i7
  return %1 : i7
}
// -----
func.func @f(%arg0: i32) -> i8 {
  %0 = arith.trunci %arg0 : i32 to i16
  %1 = arith.trunci %0 overflow<nuw> : i16 to i8
  return %1 : i8
}
