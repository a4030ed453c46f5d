func.func @f(%arg0: vector<ui128>, %arg1: ui128) -> ui128 {
  %0 = vector.reduction <maxui>, %arg0, %arg1 : vector<ui128> into ui128
  return %0 : ui128
}
