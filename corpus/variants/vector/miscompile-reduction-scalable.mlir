func.func @f(%arg0: vector<[1]xindex>) -> index {
  %0 = vector.reduction <add>, %arg0 : vector<[1]xindex> into index
  return %0 : index
}
