func.func @f(%arg0: i8, %arg1: tensor<1xi8>) -> tensor<?xi8> {
  %c-2 = arith.constant -2 : index
  %padded = tensor.pad %arg1 low[0] high[%c-2] {
  ^bb0(%arg2: index):
    tensor.yield %arg0 : i8
  } : tensor<1xi8> to tensor<?xi8>
  return %padded : tensor<?xi8>
}
// -----
func.func @f(%arg0: i1, %arg1: tensor<1xi1>) -> tensor<?xi1> {
  %c-2 = arith.constant -2 : index
  %padded = tensor.pad %arg1 low[%c-2] high[0] {
  ^bb0(%arg2: index):
    tensor.yield %arg0 : i1
  } : tensor<1xi1> to tensor<?xi1>
  return %padded : tensor<?xi1>
}
// -----
func.func @f(%arg0: tensor<1xindex>, %arg1: index) -> tensor<?xindex> {
  %c-2 = arith.constant -2 : index
  %padded = tensor.pad %arg0 low[%c-2] high[0] {
  ^bb0(%arg2: index):
    tensor.yield %arg1 : index
  } : tensor<1xindex> to tensor<?xindex>
  return %padded : tensor<?xindex>
}
// -----
func.func @f(%arg0: i8, %arg1: tensor<1x1xi8>) -> tensor<1x?xi8> {
  %c1 = arith.constant 1 : index
  %padded = tensor.pad %arg1 low[0, %c1] high[%c1, 0] {
  ^bb0(%arg2: index, %arg3: index):
    tensor.yield %arg0 : i8
  } : tensor<1x1xi8> to tensor<1x?xi8>
  return %padded : tensor<1x?xi8>
}
