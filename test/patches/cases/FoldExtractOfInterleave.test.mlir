func.func @odd_lane(%a: vector<2x4xf32>, %b: vector<2x4xf32>) -> f32 {
  %v = vector.interleave %a, %b : vector<2x4xf32> -> vector<2x8xf32>
  %r = vector.extract %v[1, 5] : f32 from vector<2x8xf32>
  return %r : f32
}

// -----

func.func @scalable(%a: vector<[2]xi8>, %b: vector<[2]xi8>) -> i8 {
  %v = vector.interleave %a, %b : vector<[2]xi8> -> vector<[4]xi8>
  %r = vector.extract %v[2] : i8 from vector<[4]xi8>
  return %r : i8
}

// -----

func.func @negative_unknown_lane(%a: vector<4xf32>, %b: vector<4xf32>, %i: index) -> f32 {
  %v = vector.interleave %a, %b : vector<4xf32> -> vector<8xf32>
  %r = vector.extract %v[%i] : f32 from vector<8xf32>
  return %r : f32
}
