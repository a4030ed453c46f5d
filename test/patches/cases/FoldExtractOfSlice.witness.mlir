// Fault: a rank-reducing slice is assumed to drop its leading dimensions.
func.func @f(%t: tensor<8x8xi32>, %i: index) -> i32 {
  %s = tensor.extract_slice %t[2, 4] [3, 1] [1, 1] : tensor<8x8xi32> to tensor<3xi32>
  %r = tensor.extract %s[%i] : tensor<3xi32>
  return %r : i32
}
