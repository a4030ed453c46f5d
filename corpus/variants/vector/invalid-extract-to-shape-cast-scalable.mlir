func.func @f(%arg0: vector<[1]x2xi8>) -> vector<2x1xi8> {
  %0 = vector.shape_cast %arg0 : vector<[1]x2xi8> to vector<[1]x2x1xi8>
  %1 = vector.extract %0[0] : vector<2x1xi8> from vector<[1]x2x1xi8>
  return %1 : vector<2x1xi8>
}
