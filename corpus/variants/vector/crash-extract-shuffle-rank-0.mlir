func.func @f(%arg0: vector<i1>) -> i1 {
  %0 = vector.shuffle %arg0, %arg0 [0] : vector<i1>, vector<i1>
  %1 = vector.extract %0[0] : i1 from vector<1xi1>
  return %1 : i1
}
// -----
func.func @f(%arg0: vector<i8>) -> i8 {
  %0 = vector.shuffle %arg0, %arg0 [1] : vector<i8>, vector<i8>
  %1 = vector.extract %0[0] : i8 from vector<1xi8>
  return %1 : i8
}
// -----
func.func @f(%arg0: vector<i8>) -> i8 {
  %0 = vector.shuffle %arg0, %arg0 [1, 1] : vector<i8>, vector<i8>
  %1 = vector.extract %0[0] : i8 from vector<2xi8>
  return %1 : i8
}
