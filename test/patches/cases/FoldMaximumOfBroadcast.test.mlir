func.func @over_copies(%v: vector<4xi32>, %acc: vector<4xi32>) -> vector<4xi32> {
  %b = vector.broadcast %v : vector<4xi32> to vector<3x4xi32>
  %r = vector.multi_reduction <maxsi>, %b, %acc [0] : vector<3x4xi32> to vector<4xi32>
  return %r : vector<4xi32>
}

// -----

func.func @negative_over_lanes(%v: vector<4xi32>, %acc: vector<3xi32>) -> vector<3xi32> {
  %b = vector.broadcast %v : vector<4xi32> to vector<3x4xi32>
  %r = vector.multi_reduction <maxsi>, %b, %acc [1] : vector<3x4xi32> to vector<3xi32>
  return %r : vector<3xi32>
}
