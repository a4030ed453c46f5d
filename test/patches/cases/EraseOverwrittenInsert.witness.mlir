// Fault: the first insertion may have a second use.
func.func @f(%t: tensor<4xf32>, %i: index, %a: f32, %b: f32) -> (tensor<4xf32>, tensor<4xf32>) {
  %first = tensor.insert %a into %t[%i] : tensor<4xf32>
  %second = tensor.insert %b into %first[%i] : tensor<4xf32>
  return %first, %second : tensor<4xf32>, tensor<4xf32>
}
