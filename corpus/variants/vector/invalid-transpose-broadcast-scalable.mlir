func.func @f(%arg0: vector<[1]xi8>) -> vector<[1]x[1]xi8> {
  %0 = vector.broadcast %arg0 : vector<[1]xi8> to vector<[1]x[1]xi8>
  %1 = vector.transpose %0, [1, 0] : vector<[1]x[1]xi8> to vector<[1]x[1]xi8>
  return %1 : vector<[1]x[1]xi8>
}
// -----
func.func @f(%arg0: vector<[1]x1xi8>) -> vector<[1]x1x1xi8> {
  %0 = vector.broadcast %arg0 : vector<[1]x1xi8> to vector<1x[1]x1xi8>
  %1 = vector.transpose %0, [1, 2, 0] : vector<1x[1]x1xi8> to vector<[1]x1x1xi8>
  return %1 : vector<[1]x1x1xi8>
}
