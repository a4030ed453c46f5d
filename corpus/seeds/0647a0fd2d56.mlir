func.func @f(%arg0: index, %arg1: tensor<1x?xi64>, %arg2: index, %arg3: tensor<4x?x?x8xi8>) -> (index, tensor<4x?x?x8xi1>) {
  %c4 = arith.constant 4 : index
  %0 = bufferization.alloc_tensor(%arg0, %c4) : tensor<4x?x?x8xi64>
  %dim = tensor.dim %arg1, %arg2 : tensor<1x?xi64>
  %1 = arith.trunci %0 : tensor<4x?x?x8xi64> to tensor<4x?x?x8xi8>
  %2 = arith.extui %1 : tensor<4x?x?x8xi8> to tensor<4x?x?x8xi64>
  %3 = arith.extui %arg3 : tensor<4x?x?x8xi8> to tensor<4x?x?x8xi64>
  %4 = arith.cmpi ne, %2, %3 : tensor<4x?x?x8xi64>
  return %dim, %4 : index, tensor<4x?x?x8xi1>
}
