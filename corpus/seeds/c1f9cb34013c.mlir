func.func @f(%arg0: vector<4xi8>) -> (i8, i8, i8, i8, i8, i8) {
  %cst = arith.constant dense<[-110, 80]> : vector<2xi8>
  %0:2 = vector.to_elements %cst : vector<2xi8>
  %1 = vector.multi_reduction <or>, %arg0, %0#0 [0] : vector<4xi8> to i8
  %2 = vector.extract %arg0[3] : i8 from vector<4xi8>
  %3:4 = vector.to_elements %arg0 : vector<4xi8>
  %4 = vector.multi_reduction <and>, %arg0, %arg0 [] : vector<4xi8> to vector<4xi8>
  %5 = vector.multi_reduction <or>, %4, %3#3 [0] : vector<4xi8> to i8
  %6 = vector.extract %4[1] : i8 from vector<4xi8>
  return %0#1, %1, %2, %3#1, %5, %6 : i8, i8, i8, i8, i8, i8
}
