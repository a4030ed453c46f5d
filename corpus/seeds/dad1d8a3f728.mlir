func.func @f(%arg0: index) -> vector<6xi1> {
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %0 = vector.create_mask %c1, %c0, %arg0 : vector<1x3x2xi1>
  %1 = vector.extract %0[0, 0, 0] : i1 from vector<1x3x2xi1>
  %2 = vector.extract %0[0, 0, 1] : i1 from vector<1x3x2xi1>
  %3 = vector.extract %0[0, 1, 0] : i1 from vector<1x3x2xi1>
  %4 = vector.extract %0[0, 1, 1] : i1 from vector<1x3x2xi1>
  %5 = vector.extract %0[0, 2, 0] : i1 from vector<1x3x2xi1>
  %6 = vector.extract %0[0, 2, 1] : i1 from vector<1x3x2xi1>
  %7 = vector.from_elements %1, %2, %3, %4, %5, %6 : vector<6xi1>
  return %7 : vector<6xi1>
}
