func.func @f() -> i1 {
  %c-1 = arith.constant -1 : index
  %cst = arith.constant dense<[true, false]> : vector<2xi1>
  %0 = vector.extract %cst[%c-1] : i1 from vector<2xi1>
  return %0 : i1
}
// -----
func.func @f(%arg0: i8, %arg1: i8) -> i8 {
  %c-1 = arith.constant -1 : index
  %0 = vector.from_elements %arg0, %arg0, %arg0, %arg1 : vector<4xi8>
  %1 = vector.extract %0[%c-1] : i8 from vector<4xi8>
  return %1 : i8
}
