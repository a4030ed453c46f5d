// Fault: a dynamic size is taken for a huge one.
func.func @f(%a: tensor<?xf32>, %b: tensor<4xf32>) -> f32 {
  %c4 = arith.constant 4 : index
  %t = tensor.concat dim(0) %a, %b : (tensor<?xf32>, tensor<4xf32>) -> tensor<?xf32>
  %r = tensor.extract %t[%c4] : tensor<?xf32>
  return %r : f32
}
