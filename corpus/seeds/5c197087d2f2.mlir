func.func @f(%arg0: vector<i8>) -> (i8, i16, i16, i16, i8, f16, f16, f16) {
  %0 = vector.bitcast %arg0 : vector<i8> to vector<i8>
  %1 = vector.to_elements %0 : vector<i8>
  %cst = arith.constant dense<-106> : vector<1x2x4xi8>
  %2 = vector.bitcast %cst : vector<1x2x4xi8> to vector<1x2x2xf16>
  %3 = vector.bitcast %2 : vector<1x2x2xf16> to vector<1x2x2xi16>
  %4:4 = vector.to_elements %3 : vector<1x2x2xi16>
  %5 = vector.to_elements %arg0 : vector<i8>
  %6:4 = vector.to_elements %2 : vector<1x2x2xf16>
  return %1, %4#0, %4#1, %4#3, %5, %6#0, %6#2, %6#3 : i8, i16, i16, i16, i8, f16, f16, f16
}
