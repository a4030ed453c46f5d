func.func @f(%arg0: tensor<1xi8>, %arg1: i8, %arg2: tensor<5xi8>) -> tensor<5xi8> {
  %padded = tensor.pad %arg0 low[1] high[1] {
  ^bb0(%arg3: index):
    tensor.yield %arg1 : i8
  } : tensor<1xi8> to tensor<3xi8>
  %0 = linalg.fill ins(%arg1 : i8) outs(%arg2 : tensor<5xi8>) -> tensor<5xi8>
  %inserted_slice = tensor.insert_slice %padded into %0[0] [3] [2] : tensor<3xi8> into tensor<5xi8>
  return %inserted_slice : tensor<5xi8>
}
// -----
func.func @f(%arg0: tensor<?xi8>, %arg1: i8, %arg2: index, %arg3: tensor<3xi8>) -> tensor<3xi8> {
  %padded = tensor.pad %arg0 low[1] high[0] {
  ^bb0(%arg4: index):
    tensor.yield %arg1 : i8
  } : tensor<?xi8> to tensor<?xi8>
  %0 = linalg.fill ins(%arg1 : i8) outs(%arg3 : tensor<3xi8>) -> tensor<3xi8>
  %inserted_slice = tensor.insert_slice %padded into %0[0] [%arg2] [2] : tensor<?xi8> into tensor<3xi8>
  return %inserted_slice : tensor<3xi8>
}
// -----
func.func @f(%arg0: tensor<?xi8>, %arg1: tensor<?xi8>, %arg2: i8, %arg3: index) -> tensor<?xi8> {
  %0 = linalg.fill ins(%arg2 : i8) outs(%arg1 : tensor<?xi8>) -> tensor<?xi8>
  %padded = tensor.pad %arg0 low[1] high[0] {
  ^bb0(%arg4: index):
    tensor.yield %arg2 : i8
  } : tensor<?xi8> to tensor<?xi8>
  %inserted_slice = tensor.insert_slice %padded into %0[1] [%arg3] [-1] : tensor<?xi8> into tensor<?xi8>
  return %inserted_slice : tensor<?xi8>
}
