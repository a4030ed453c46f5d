func.func @f(%arg0: i8, %arg1: tensor<1xi8, "tiled">) -> tensor<2xi8, "tiled"> {
  %0 = linalg.fill ins(%arg0 : i8) outs(%arg1 : tensor<1xi8, "tiled">) -> tensor<1xi8, "tiled">
  %padded = tensor.pad %0 low[1] high[0] {
  ^bb0(%arg2: index):
    tensor.yield %arg0 : i8
  } : tensor<1xi8, "tiled"> to tensor<2xi8, "tiled">
  return %padded : tensor<2xi8, "tiled">
}
// -----
func.func @f(%arg0: i8, %arg1: tensor<?xi8, 7 : i32>) -> tensor<1xi8, 7 : i32> {
  %0 = linalg.fill ins(%arg0 : i8) outs(%arg1 : tensor<?xi8, 7 : i32>) -> tensor<?xi8, 7 : i32>
  %padded = tensor.pad %0 low[0] high[0] {
  ^bb0(%arg2: index):
    tensor.yield %arg0 : i8
  } : tensor<?xi8, 7 : i32> to tensor<1xi8, 7 : i32>
  return %padded : tensor<1xi8, 7 : i32>
}
// -----
func.func @f(%arg0: i8, %arg1: tensor<1xi8, "packed">) -> tensor<2xi8, "packed"> {
  %0 = linalg.fill ins(%arg0 : i8) outs(%arg1 : tensor<1xi8, "packed">) -> tensor<1xi8, "packed">
  %padded = tensor.pad %0 low[0] high[1] {
  ^bb0(%arg2: index):
    tensor.yield %arg0 : i8
  } : tensor<1xi8, "packed"> to tensor<2xi8, "packed">
  return %padded : tensor<2xi8, "packed">
}
