func.func @f(%arg0: vector<i32>) -> (vector<4x2xi32>, vector<1x1xi1>, vector<2x3xi32>) {
  %0 = vector.broadcast %arg0 : vector<i32> to vector<4x2xi32>
  %1:8 = vector.to_elements %0 : vector<4x2xi32>
  %2 = vector.from_elements %1#0, %1#1, %1#2, %1#3, %1#4, %1#5, %1#6, %1#7 : vector<4x2xi32>
  %cst = arith.constant dense<false> : vector<i1>
  %3 = vector.extract %cst[] : i1 from vector<i1>
  %4 = vector.from_elements %3 : vector<1x1xi1>
  %5 = vector.to_elements %4 : vector<1x1xi1>
  %6 = vector.from_elements %5 : vector<1x1xi1>
  %cst_0 = arith.constant dense<2147483647> : vector<2x3xi32>
  %7:6 = vector.to_elements %cst_0 : vector<2x3xi32>
  %8 = vector.from_elements %7#0, %7#1, %7#2, %7#3, %7#4, %7#5 : vector<2x3xi32>
  return %2, %6, %8 : vector<4x2xi32>, vector<1x1xi1>, vector<2x3xi32>
}
