func.func @f(%arg0: i8, %arg1: tensor<1xi8, "packed">) -> tensor<?xi8, "packed"> {
  %cast = tensor.cast %arg1 : tensor<1xi8, "packed"> to tensor<?xi8, "packed">
  %padded = tensor.pad %cast low[0] high[1] {
  ^bb0(%arg2: index):
    tensor.yield %arg0 : i8
  } : tensor<?xi8, "packed"> to tensor<?xi8, "packed">
  return %padded : tensor<?xi8, "packed">
}
// -----
func.func @f(%arg0: i8, %arg1: tensor<0xi8, "packed">) -> tensor<?xi8, "packed"> {
  %cast = tensor.cast %arg1 : tensor<0xi8, "packed"> to tensor<?xi8, "packed">
  %padded = tensor.pad %cast low[1] high[0] {
  ^bb0(%arg2: index):
    tensor.yield %arg0 : i8
  } : tensor<?xi8, "packed"> to tensor<?xi8, "packed">
  return %padded : tensor<?xi8, "packed">
}
// -----
func.func @f(%arg0: i1, %arg1: tensor<1xi1, "packed">) -> tensor<?xi1, "packed"> {
  %cast = tensor.cast %arg1 : tensor<1xi1, "packed"> to tensor<?xi1, "packed">
  %padded = tensor.pad %cast low[0] high[1] {
  ^bb0(%arg2: index):
    tensor.yield %arg0 : i1
  } : tensor<?xi1, "packed"> to tensor<?xi1, "packed">
  return %padded : tensor<?xi1, "packed">
}
