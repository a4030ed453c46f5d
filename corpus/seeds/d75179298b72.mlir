func.func @f(%arg0: tensor<?x2xi8>, %arg1: i8, %arg2: index) -> index {
  %cast = tensor.cast %arg0 : tensor<?x2xi8> to tensor<?x?xi8>
  %c3 = arith.constant 3 : index
  %padded = tensor.pad %cast low[%arg2, 0] high[%c3, 2] {
  ^bb0(%arg3: index, %arg4: index):
    tensor.yield %arg1 : i8
  } : tensor<?x?xi8> to tensor<?x?xi8>
  %c0 = arith.constant 0 : index
  %c0_0 = arith.constant 0 : index
  %padded_1 = tensor.pad %padded low[0, 1] high[%c0, %c0_0] {
  ^bb0(%arg3: index, %arg4: index):
    tensor.yield %arg1 : i8
  } : tensor<?x?xi8> to tensor<?x?xi8>
  %cast_2 = tensor.cast %padded_1 : tensor<?x?xi8> to tensor<7x?xi8>
  %cast_3 = tensor.cast %cast_2 : tensor<7x?xi8> to tensor<?x5xi8>
  %c0_4 = arith.constant 0 : index
  %dim = tensor.dim %cast_3, %c0_4 : tensor<?x5xi8>
  return %dim : index
}
