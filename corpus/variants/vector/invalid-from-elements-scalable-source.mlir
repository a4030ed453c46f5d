func.func @f(%arg0: vector<2x[1]xi8>) -> vector<2xi8> {
  %0 = vector.extract %arg0[0, 0] : i8 from vector<2x[1]xi8>
  %1 = vector.extract %arg0[1, 0] : i8 from vector<2x[1]xi8>
  %2 = vector.from_elements %0, %1 : vector<2xi8>
  return %2 : vector<2xi8>
}
// -----
func.func @f(%arg0: vector<2x[4]xi8>) -> vector<2x4xi8> {
  %0 = vector.extract %arg0[0, 0] : i8 from vector<2x[4]xi8>
  %1 = vector.extract %arg0[0, 1] : i8 from vector<2x[4]xi8>
  %2 = vector.extract %arg0[0, 2] : i8 from vector<2x[4]xi8>
  %3 = vector.extract %arg0[0, 3] : i8 from vector<2x[4]xi8>
  %4 = vector.extract %arg0[1, 0] : i8 from vector<2x[4]xi8>
  %5 = vector.extract %arg0[1, 1] : i8 from vector<2x[4]xi8>
  %6 = vector.extract %arg0[1, 2] : i8 from vector<2x[4]xi8>
  %7 = vector.extract %arg0[1, 3] : i8 from vector<2x[4]xi8>
  %8 = vector.from_elements %0, %1, %2, %3, %4, %5, %6, %7 : vector<2x4xi8>
  return %8 : vector<2x4xi8>
}
