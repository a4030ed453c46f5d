func.func @f(%arg0: vector<1x1x1xi8>) -> vector<1x1x[1]xi8> {
  %0 = vector.broadcast %arg0 : vector<1x1x1xi8> to vector<1x1x1x[1]xi8>
  %1 = vector.extract %0[0] : vector<1x1x[1]xi8> from vector<1x1x1x[1]xi8>
  return %1 : vector<1x1x[1]xi8>
}
