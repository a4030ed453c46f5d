func.func @f(%arg0: tensor<0xi8>, %arg1: i8) -> tensor<2xi8> {
  %padded = tensor.pad %arg0 low[0] high[1] {
  ^bb0(%arg2: index):
    tensor.yield %arg1 : i8
  } : tensor<0xi8> to tensor<1xi8>
  %c-1 = arith.constant -1 : index
  %padded_0 = tensor.pad %padded low[0] high[%c-1] {
  ^bb0(%arg2: index):
    tensor.yield %arg1 : i8
  } : tensor<1xi8> to tensor<2xi8>
  return %padded_0 : tensor<2xi8>
}
// -----
func.func @f(%arg0: tensor<1xi8>, %arg1: i8) -> tensor<?xi8> {
  %c0 = arith.constant 0 : index
  %padded = tensor.pad %arg0 low[0] high[%c0] {
  ^bb0(%arg2: index):
    tensor.yield %arg1 : i8
  } : tensor<1xi8> to tensor<?xi8>
  %padded_0 = tensor.pad %padded low[0] high[1] {
  ^bb0(%arg2: index):
    tensor.yield %arg1 : i8
  } : tensor<?xi8> to tensor<?xi8>
  return %padded_0 : tensor<?xi8>
}
// -----
func.func @f(%arg0: i1, %arg1: tensor<1xi1>) -> tensor<3xi1> {
  %c2 = arith.constant 2 : index
  %padded = tensor.pad %arg1 low[0] high[1] {
  ^bb0(%arg2: index):
    tensor.yield %arg0 : i1
  } : tensor<1xi1> to tensor<2xi1>
  %padded_0 = tensor.pad %padded low[0] high[%c2] {
  ^bb0(%arg2: index):
    tensor.yield %arg0 : i1
  } : tensor<2xi1> to tensor<3xi1>
  return %padded_0 : tensor<3xi1>
}
// -----
func.func @f(%arg0: tensor<1xi8>, %arg1: i8) -> tensor<2xi8> {
  %c1 = arith.constant 1 : index
  %padded = tensor.pad %arg0 low[0] high[2] {
  ^bb0(%arg2: index):
    tensor.yield %arg1 : i8
  } : tensor<1xi8> to tensor<3xi8>
  %padded_0 = tensor.pad %padded low[0] high[%c1] {
  ^bb0(%arg2: index):
    tensor.yield %arg1 : i8
  } : tensor<3xi8> to tensor<2xi8>
  return %padded_0 : tensor<2xi8>
}
