// Fault: an enclosing vector.mask is checked, but not the mask operand.
func.func @f(%t: tensor<2x4xf32>, %x: f32, %mask: vector<2x4xi1>) -> tensor<2x4xf32> {
  %c0 = arith.constant 0 : index
  %v = vector.broadcast %x : f32 to vector<2x4xf32>
  %r = vector.transfer_write %v, %t[%c0, %c0], %mask {in_bounds = [true, true]} : vector<2x4xf32>, tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}
