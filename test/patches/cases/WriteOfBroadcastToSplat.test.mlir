func.func @whole(%t: tensor<2x4xf32>, %x: f32) -> tensor<2x4xf32> {
  %c0 = arith.constant 0 : index
  %v = vector.broadcast %x : f32 to vector<2x4xf32>
  %r = vector.transfer_write %v, %t[%c0, %c0] {in_bounds = [true, true]} : vector<2x4xf32>, tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}

// -----

func.func @negative_part(%t: tensor<2x8xf32>, %x: f32) -> tensor<2x8xf32> {
  %c0 = arith.constant 0 : index
  %v = vector.broadcast %x : f32 to vector<2x4xf32>
  %r = vector.transfer_write %v, %t[%c0, %c0] {in_bounds = [true, true]} : vector<2x4xf32>, tensor<2x8xf32>
  return %r : tensor<2x8xf32>
}
