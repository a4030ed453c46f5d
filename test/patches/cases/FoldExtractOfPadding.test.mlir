func.func @last_padding(%t: tensor<?x3xf32>, %v: f32, %i: index) -> f32 {
  %c1 = arith.constant 1 : index
  %p = tensor.pad %t low[0, 2] high[1, 1] {
  ^bb0(%a: index, %b: index):
    tensor.yield %v : f32
  } : tensor<?x3xf32> to tensor<?x6xf32>
  %r = tensor.extract %p[%i, %c1] : tensor<?x6xf32>
  return %r : f32
}

// -----

func.func @negative_first_element(%t: tensor<?x3xf32>, %v: f32, %i: index) -> f32 {
  %c2 = arith.constant 2 : index
  %p = tensor.pad %t low[0, 2] high[1, 1] {
  ^bb0(%a: index, %b: index):
    tensor.yield %v : f32
  } : tensor<?x3xf32> to tensor<?x6xf32>
  %r = tensor.extract %p[%i, %c2] : tensor<?x6xf32>
  return %r : f32
}
