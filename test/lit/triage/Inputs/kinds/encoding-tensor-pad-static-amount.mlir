func.func @extend(%t: tensor<6xf32, "packed">, %fill: f32) -> tensor<?xf32, "packed"> {
  %n = arith.constant 3 : index
  %r = tensor.pad %t low[%n] high[1] {
  ^bb0(%i: index):
    tensor.yield %fill : f32
  } : tensor<6xf32, "packed"> to tensor<?xf32, "packed">
  return %r : tensor<?xf32, "packed">
}
