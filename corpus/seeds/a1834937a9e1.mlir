func.func @f(%arg0: i8, %arg1: vector<1xi8>, %arg2: vector<4xi8>) -> (i8, vector<8xi8>, vector<8xi1>) {
  %0 = vector.broadcast %arg0 : i8 to vector<i8>
  %1 = vector.shuffle %0, %0 [-1] : vector<i8>, vector<i8>
  %2 = vector.shuffle %1, %1 [1] : vector<1xi8>, vector<1xi8>
  %3 = vector.reduction <add>, %arg1, %arg0 : vector<1xi8> into i8
  %4 = vector.to_elements %2 : vector<1xi8>
  %5 = vector.from_elements %4 : vector<i8>
  %6 = vector.extract %5[] : i8 from vector<i8>
  %7 = vector.from_elements %6 : vector<i8>
  %cst = arith.constant dense<-128> : vector<1xi8>
  %8 = vector.shuffle %arg1, %cst [0, 1] : vector<1xi8>, vector<1xi8>
  %cst_0 = arith.constant dense<100> : vector<i8>
  %9 = vector.shuffle %7, %cst_0 [0, 0] : vector<i8>, vector<i8>
  %10 = vector.shuffle %9, %8 [0, 2, 1, -1] : vector<2xi8>, vector<2xi8>
  %11 = vector.shuffle %10, %arg2 [7, 4, 1, 5, 2, 6, 3, 0] : vector<4xi8>, vector<4xi8>
  %cst_1 = arith.constant dense<[true, false, true, false]> : vector<4xi1>
  %cst_2 = arith.constant dense<[true, false, true, false]> : vector<4xi1>
  %12 = vector.shuffle %cst_1, %cst_2 [0, 4, 1, 5, 2, 6, 3, 7] : vector<4xi1>, vector<4xi1>
  return %3, %11, %12 : i8, vector<8xi8>, vector<8xi1>
}
