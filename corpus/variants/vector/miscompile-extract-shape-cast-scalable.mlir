func.func @f(%arg0: vector<[1]x2xi8>) -> i8 {
  %0 = vector.shape_cast %arg0 : vector<[1]x2xi8> to vector<2x[1]xi8>
  %1 = vector.extract %0[1, 0] : i8 from vector<2x[1]xi8>
  return %1 : i8
}
// -----
func.func @f(%arg0: vector<[1]x1xindex>) -> vector<[1]xindex> {
  %0 = vector.shape_cast %arg0 : vector<[1]x1xindex> to vector<[1]xindex>
  %1 = vector.extract %0[0] : vector<[1]xindex> from vector<[1]xindex>
  return %1 : vector<[1]xindex>
}
