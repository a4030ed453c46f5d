func.func @f(%arg0: i8, %arg1: tensor<1xi8>) -> tensor<?xi8> {
  %c-2 = arith.constant -2 : index
  %0 = linalg.fill ins(%arg0 : i8) outs(%arg1 : tensor<1xi8>) -> tensor<1xi8>
  %padded = tensor.pad %0 low[%c-2] high[0] {
  ^bb0(%arg2: index):
    tensor.yield %arg0 : i8
  } : tensor<1xi8> to tensor<?xi8>
  return %padded : tensor<?xi8>
}
// -----
func.func @f(%arg0: tensor<?x1xi8>, %arg1: i8) -> tensor<?x?xi8> {
  %c-2 = arith.constant -2 : index
  %0 = linalg.fill ins(%arg1 : i8) outs(%arg0 : tensor<?x1xi8>) -> tensor<?x1xi8>
  %padded = tensor.pad %0 low[0, 0] high[0, %c-2] {
  ^bb0(%arg2: index, %arg3: index):
    tensor.yield %arg1 : i8
  } : tensor<?x1xi8> to tensor<?x?xi8>
  return %padded : tensor<?x?xi8>
}
