// Fault: only the innermost dimension is checked to be in bounds.
func.func @f(%t: tensor<3x16xf32>, %i: index, %pad: f32) -> f32 {
  %v = vector.transfer_read %t[%i, %i], %pad {in_bounds = [false, true]} : tensor<3x16xf32>, vector<2x4xf32>
  %r = vector.extract %v[1, 2] : f32 from vector<2x4xf32>
  return %r : f32
}
