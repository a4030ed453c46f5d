func.func @f(%arg0: i8, %arg1: tensor<1xi8, "packed">) -> tensor<?xi8, "packed"> {
  %c0 = arith.constant 0 : index
  %padded = tensor.pad %arg1 low[%c0] high[1] {
  ^bb0(%arg2: index):
    tensor.yield %arg0 : i8
  } : tensor<1xi8, "packed"> to tensor<?xi8, "packed">
  return %padded : tensor<?xi8, "packed">
}
// -----
func.func @f(%arg0: tensor<1xindex, "packed">, %arg1: index) -> tensor<?xindex, "packed"> {
  %c1 = arith.constant 1 : index
  %padded = tensor.pad %arg0 low[%c1] high[0] {
  ^bb0(%arg2: index):
    tensor.yield %arg1 : index
  } : tensor<1xindex, "packed"> to tensor<?xindex, "packed">
  return %padded : tensor<?xindex, "packed">
}
// -----
func.func @f(%arg0: i8, %arg1: tensor<1x1xi8, "packed">) -> tensor<?x2xi8, "packed"> {
  %c0 = arith.constant 0 : index
  %padded = tensor.pad %arg1 low[%c0, 0] high[0, 1] {
  ^bb0(%arg2: index, %arg3: index):
    tensor.yield %arg0 : i8
  } : tensor<1x1xi8, "packed"> to tensor<?x2xi8, "packed">
  return %padded : tensor<?x2xi8, "packed">
}
