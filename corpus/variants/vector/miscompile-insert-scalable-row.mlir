func.func @f(%arg0: vector<1xi8>, %arg1: vector<[1]x1xi8>) -> vector<[1]x1xi8> {
  %0 = vector.insert %arg0, %arg1 [0] : vector<1xi8> into vector<[1]x1xi8>
  return %0 : vector<[1]x1xi8>
}
// -----
func.func @f(%arg0: vector<[1]xi1>, %arg1: vector<[1]x[1]xi1>) -> vector<[1]x[1]xi1> {
  %0 = vector.insert %arg0, %arg1 [0] : vector<[1]xi1> into vector<[1]x[1]xi1>
  return %0 : vector<[1]x[1]xi1>
}
