func.func @f(%arg0: vector<i8>, %arg1: i8, %arg2: i8) -> (vector<i8>, i8, i8, vector<i8>) {
  %0 = ub.poison : vector<i8>
  %1 = vector.insert %arg1, %arg0 [] : i8 into vector<i8>
  %2 = vector.reduction <maxui>, %1 : vector<i8> into i8
  %3 = vector.reduction <maxsi>, %1, %2 : vector<i8> into i8
  %4 = vector.reduction <maxsi>, %0, %3 : vector<i8> into i8
  %5 = vector.insert %4, %1 [] : i8 into vector<i8>
  %6 = vector.reduction <maxsi>, %1, %3 : vector<i8> into i8
  %7 = vector.reduction <add>, %5, %6 : vector<i8> into i8
  %8 = vector.insert %7, %5 [] : i8 into vector<i8>
  %9 = vector.insert %6, %8 [] : i8 into vector<i8>
  %10 = vector.insert %7, %8 [] : i8 into vector<i8>
  %11 = vector.reduction <add>, %10 : vector<i8> into i8
  %12 = vector.reduction <add>, %10, %arg2 : vector<i8> into i8
  return %5, %11, %12, %9 : vector<i8>, i8, i8, vector<i8>
}
