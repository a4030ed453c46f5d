func.func @f(%arg0: f32, %arg1: vector<[1]xf32>) -> f32 {
  %0 = vector.multi_reduction <maximumf>, %arg1, %arg0 [0] : vector<[1]xf32> to f32
  return %0 : f32
}
