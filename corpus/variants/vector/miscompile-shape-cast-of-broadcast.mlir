func.func @f(%arg0: vector<2x1xindex>) -> vector<2x2xindex> {
  %0 = vector.broadcast %arg0 : vector<2x1xindex> to vector<2x2x1xindex>
  %1 = vector.shape_cast %0 : vector<2x2x1xindex> to vector<2x2xindex>
  return %1 : vector<2x2xindex>
}
