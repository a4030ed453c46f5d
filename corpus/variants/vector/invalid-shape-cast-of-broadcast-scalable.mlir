func.func @f(%arg0: vector<i8>) -> vector<[1]x1xi8> {
  %0 = vector.broadcast %arg0 : vector<i8> to vector<[1]xi8>
  %1 = vector.shape_cast %0 : vector<[1]xi8> to vector<[1]x1xi8>
  return %1 : vector<[1]x1xi8>
}
